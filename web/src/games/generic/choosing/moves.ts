// The choices that are made by pressing places, and the steps by which each can be reached.

import type { Board, BoardPiece } from '../board/read';
import { split } from '../commands';
import { child, isFields } from '../json';
import { isList, isNumber, placeOf } from '../parts/fields';

/** An `at` is a step from nowhere. */
export interface Step {
  from?: string;
  to: string;
  die?: number;
}

export interface Move {
  command: unknown;
  type: string | null;
  steps: Step[];
  /** It is a turn of several steps, which is sent only when it is confirmed. */
  isTurn: boolean;
}

/** What decides the order in which steps can be made. */
export type Ground = Pick<Board, 'spaces' | 'pieces' | 'anyOrder'>;

function stepOf(json: unknown, places: ReadonlySet<string>): Step | undefined {
  const [at, from, to] = ['at', 'from', 'to'].map((key) => {
    const place = placeOf(child(json, key));
    return place !== undefined && places.has(place) ? place : undefined;
  });
  const given = child(json, 'die');
  const die = isNumber(given) ? given : undefined;
  if (from !== undefined && to !== undefined) return { from, to, die };
  return at === undefined ? undefined : { to: at, die };
}

/** Those of `choices` that name only these places. */
export function movesOf(choices: readonly unknown[], places: ReadonlySet<string>): Move[] {
  return choices.flatMap((command) => {
    const listed = child(command, 'steps');
    const isTurn = isList(listed);
    const steps = (isTurn ? listed : [command]).map((it) => stepOf(it, places));
    const isWhole = steps.length && steps.every((it) => !!it);
    return isWhole ? { command, type: split(command).type, steps: steps as Step[], isTurn } : [];
  });
}

export const typesOf = (moves: Move[]): string[] => [
  ...new Set(moves.flatMap((it) => it.type ?? [])),
];

export const sourcesOf = (steps: Step[]): ReadonlySet<string | undefined> =>
  new Set(steps.map((it) => it.from));

const isSameStep = (a: Step, b: Step): boolean => a.from === b.from && a.to === b.to;

/** What is left of the move after these steps; null if they are not part of it. */
export function stepsLeft(move: Move, made: readonly Step[], anyOrder: boolean): Step[] | null {
  const left = [...move.steps];
  for (const step of made) {
    const at = left.findIndex((it) => isSameStep(it, step));
    if (at < 0 || (at > 0 && !anyOrder)) return null;
    left.splice(at, 1);
  }
  return left;
}

/** A piece that can be knocked away is a rival's, and so is never the one that is lifted. */
export const pieceToLift = (pieces: BoardPiece[], from: string): BoardPiece | undefined =>
  pieces.findLast((it) => it.id === from || (it.at === from && it.knockedTo === undefined));

/** The steps that can come after `made`, each once. `ground` is as those have left it. */
export function nextSteps(moves: Move[], made: readonly Step[], ground?: Ground): Step[] {
  const occupied = new Map<string, boolean>();
  function canLeave({ from }: Step) {
    if (from === undefined || !ground?.spaces.has(from)) return true;
    if (!occupied.has(from)) occupied.set(from, !!pieceToLift(ground.pieces, from));
    return occupied.get(from);
  }
  function inAnyOrder(left: Step[]) {
    const urgent = left.filter((it) => ground?.spaces.get(it.from ?? '')?.first);
    const possible = (urgent.length ? urgent : left).filter(canLeave);
    // The rules have listed it, so it can be made even where the board shows nothing to move.
    return possible.length ? possible : left.slice(0, 1);
  }
  const found = new Map<string, Step>();
  for (const move of moves) {
    const left = stepsLeft(move, made, !!ground?.anyOrder) ?? [];
    for (const step of ground?.anyOrder ? inAnyOrder(left) : left.slice(0, 1)) {
      const key = JSON.stringify([step.from, step.to]);
      if (!found.has(key)) found.set(key, step);
    }
  }
  return [...found.values()];
}

/** What tells a move from others that are made by the same presses. */
export function distinction({ command }: Move, others: Move[]): [key: string, value: unknown][] {
  const differs = ([key, value]: [string, unknown]) =>
    others.some((it) => JSON.stringify(child(it.command, key)) !== JSON.stringify(value));
  return Object.entries(isFields(command) ? command : {}).filter(
    (field) => field[0] !== 'steps' && differs(field),
  );
}
