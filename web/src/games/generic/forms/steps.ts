// Many choices of one type, as a few fields that are picked in turn.

import { split } from '../commands';
import { child, isFields, type Fields } from '../json';

/** The most choices of one type that get a button each. */
const MOST_BUTTONS = {
  alone: { oneField: 30, severalFields: 6 },
  amongOthers: { oneField: 10, severalFields: 3 },
  besideForms: { oneField: 10, severalFields: 1 },
};

export const keyOf = (value: unknown): string => JSON.stringify(value ?? null);

const column = (commands: unknown[], name: string) => commands.map((it) => keyOf(child(it, name)));

/** The names of the commands' fields but `type`, or none unless all are objects of one type. */
export function fieldNames(commands: unknown[]): string[] {
  const parts = commands.map(split);
  const alike = parts.every(({ type, rest }) => isFields(rest) && type === parts[0]?.type);
  return alike ? [...new Set(parts.flatMap(({ rest }) => Object.keys(rest as Fields)))] : [];
}

/** Whether `commands`, which are among the ask's `choices`, are too many for a button each. */
export function needsSheet(commands: unknown[], choices: unknown[], hasForms = false): boolean {
  const fields = fieldNames(commands).length;
  const { type } = split(commands[0]);
  const hasOthers = type !== null && choices.some((it) => split(it).type !== type);
  const most = MOST_BUTTONS[hasForms ? 'besideForms' : hasOthers ? 'amongOthers' : 'alone'];
  return fields > 0 && commands.length > (fields > 1 ? most.severalFields : most.oneField);
}

/**
 * The fields to pick. JSON keeps no order of keys, so the one that changes least along the list
 * comes first: it is the game's outer loop. Numbers are left out if they follow from the other
 * fields, as a price does from the goods.
 */
function namesToPick(commands: unknown[]): string[] {
  const all = fieldNames(commands);
  const named = all.filter((name) => commands.some((it) => typeof child(it, name) !== 'number'));
  const told = new Set(commands.map((it) => keyOf(named.map((name) => child(it, name)))));
  const changesOf = (name: string) =>
    column(commands, name).filter((key, nth, keys) => key !== keys[nth - 1]).length;
  return (told.size === commands.length ? named : all).sort((a, b) => changesOf(a) - changesOf(b));
}

export interface Step {
  name: string;
  /** A value is possible if some command has it with what was picked in the steps before. */
  options: { key: string; value: unknown; possible: boolean }[];
  picked: string | undefined;
}

/**
 * The steps, and the command once all are picked. A wish that is no longer possible is passed over,
 * and the only possible value is picked unasked.
 */
export function stepsOf(
  commands: unknown[],
  wish: (name: string) => string | undefined,
): { steps: Step[]; command: unknown } {
  let left = commands;
  const names = namesToPick(commands);
  /** Goods stand in the same order in every step. */
  const order = [...new Set(names.flatMap((name) => column(commands, name)))];
  const rank = ({ key, value }: Step['options'][number]) =>
    typeof value === 'number' ? value : order.indexOf(key);
  const steps = names.map((name) => {
    const possible = new Set(column(left, name));
    const values = new Map(commands.map((it) => [keyOf(child(it, name)), child(it, name)]));
    const picked = [...possible].find((key) => possible.size === 1 || key === wish(name));
    if (picked) left = left.filter((it) => keyOf(child(it, name)) === picked);
    const options = [...values].map(([key, value]) => ({
      key,
      value,
      possible: possible.has(key),
    }));
    return { name, options: options.sort((a, b) => rank(a) - rank(b)), picked };
  });
  return { steps, command: steps.every(({ picked }) => picked) ? left[0] : undefined };
}
