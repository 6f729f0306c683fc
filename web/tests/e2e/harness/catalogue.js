// The games that every test of the shell plays.

import { resolve } from 'node:path';

export const EXAMPLES = resolve(import.meta.dirname, '../../../../examples/lua');

/**
 * A new game joins the shell's tests with a line here. `generic` asks for the generic table, and
 * `facing` marks a game with no secrets whose parts differ by viewer. Other browsers play only the
 * start of a `long` one.
 */
export const GAMES = [
  { game: 'tycoon', seats: 4, options: { max_rounds: 15, dealt_deeds: 3 } },
  { game: 'isle', seats: 3, options: { max_rounds: 15 } },
  { game: 'liars_dice', seats: 4 },
  { game: 'four', seats: 2 },
  { game: 'four', seats: 2, generic: true },
  { game: 'pig', seats: 3, options: { goal: 20 } },
  { game: 'market', seats: 4 },
  { game: 'flip', seats: 2 },
  { game: 'caravan', seats: 3, options: { goal: 10 }, facing: true },
  { game: 'chess', seats: 2, facing: true, long: true },
  { game: 'go', seats: 2, facing: true, long: true },
  { game: 'backgammon', seats: 2, facing: true, long: true },
  { game: 'hearts', seats: 4, long: true },
  { game: 'ludo', seats: 4, options: { head_start: true }, facing: true, long: true },
  { game: 'harbours', seats: 4, long: true },
].map((it) => ({ ...it, title: it.generic ? `${it.game} as JSON` : it.game }));
