// A match's clock and rules, in words.

import type { Clock, GameInfo } from '../generated/protocol';
import { number } from '../text/language';
import { defaultsOf, differing, optionsOf, type Option, type Values } from './options';
import { QUICK } from './shipped';
import { words } from './text';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** In the largest unit that is exact. */
export function exactDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return words.terms[unit](seconds / size);
}

export function clockWords(clock: Clock | null): string {
  if (!clock) return words.terms.untimed;
  const time = exactDuration(clock.ask_seconds);
  if (!clock.bank_seconds) return words.terms.perMove(time);
  return words.terms.withBank(time, exactDuration(clock.bank_seconds));
}

type Preset = keyof typeof words.setUp.presets;

export const presetValues = (game: GameInfo, preset: Preset): Values => ({
  ...defaultsOf(optionsOf(game)),
  ...(preset === 'quick' && QUICK[game.id]),
});

export function presetOf(game: GameInfo, values: Values): Preset | undefined {
  const options = optionsOf(game);
  return (['classic', 'quick'] as const).find(
    (preset) => differing(options, values, presetValues(game, preset)).length === 0,
  );
}

/** Null for a game that has no options. */
export function rulesWords(game: GameInfo, values: unknown): string | null {
  if (optionsOf(game).length === 0) return null;
  const preset = presetOf(game, (values ?? {}) as Values);
  return preset ? words.setUp.presets[preset] : words.terms.customRules;
}

function valueWords({ choices }: Option, value: unknown): string {
  if (value === null || value === undefined) return words.setUp.unset;
  if (typeof value === 'boolean') return value ? words.terms.on : words.terms.off;
  const label = choices.find((choice) => choice.value === value)?.label;
  return label ?? (typeof value === 'number' ? number(value) : String(value));
}

/** Each option that is not at its default. */
export function departures(game: GameInfo, chosen: unknown) {
  const values = (chosen ?? {}) as Values;
  const options = optionsOf(game);
  return differing(options, values, defaultsOf(options)).map((option) => ({
    key: option.key,
    title: option.title,
    value: valueWords(option, values[option.key]),
  }));
}
