// Reads the squares, streets and characters that a map's own scripts run.

import type {
  Board,
  Quest,
  ScriptedObject,
  ScriptWords,
  Square,
  View,
} from '../../../generated/isle';
import type { IconName } from '../art/pictures';
import { nameOf, type Setting, squareName } from '../facts';
import { fill } from './words';

/** With its place in the board's list, by which events and views name it. */
export type Numbered = ScriptedObject & { number: number };

export const objectsOf = (board: Board): Numbered[] =>
  (board.objects ?? []).map((it, number) => ({ ...it, number }));

export const spoken = (table: Setting, words: ScriptWords): string =>
  fill(
    words,
    (seat) => table.name(seat),
    (square) => squareName(table.board, square),
  );

export function objectName(board: Board, number: number): string {
  const { name, street = null, square = null } = board.objects?.[number] ?? {};
  if (name) return fill(name);
  return street === null ? squareName(board, square ?? 0) : nameOf(board.streets[street]);
}

export function pictureOf(board: Board, number: number): IconName {
  const { picture, square } = board.objects?.[number] ?? {};
  return picture ?? board.squares[square ?? -1]?.kind ?? 'plot';
}

/** Where it is now: all the plots of a street, and none for a character that has left. */
export function squaresOf(board: Board, view: View, number: number): Square[] {
  const square = view.scripted?.squares[number] ?? null;
  return (
    board.streets[board.objects?.[number]?.street ?? -1]?.plots ?? (square === null ? [] : [square])
  );
}

export const objectsOn = (board: Board, view: View, square: Square): Numbered[] =>
  objectsOf(board).filter(({ number }) => squaresOf(board, view, number).includes(square));

export function goalOf(board: Board, view: View, { goal }: Quest): Square[] {
  if ('object' in goal) return squaresOf(board, view, goal.object);
  return 'square' in goal ? [goal.square] : (board.streets[goal.street]?.plots ?? []);
}

export const questsOf = (view: View, seat: number | null): Quest[] =>
  view.scripted?.quests.filter((it) => it.seat === seat) ?? [];

/** Today included. It is null for a quest with no last day. */
export const daysLeft = (view: View, { last_day }: Quest): number | null =>
  last_day === null ? null : last_day - view.round + 1;

export const adjustmentsOf = (view: View, number: number) =>
  view.scripted?.adjustments.filter((it) => it.object === number) ?? [];

/** Whether there is anything to tell of it. */
export const hasNews = (view: View, { about, number }: Numbered): boolean =>
  !!(about ?? view.scripted?.notices[number]) ||
  !!view.scripted?.switched_off.includes(number) ||
  adjustmentsOf(view, number).length > 0;

/** What the scripts make of the sum that a plot shows: its toll if it is owned, or else its price. */
export function percentOn(board: Board, view: View, square: Square): number {
  const figure = view.plots[square]?.owner === null ? 'price' : 'toll';
  const all = objectsOn(board, view, square).flatMap(({ number }) => adjustmentsOf(view, number));
  return all.reduce((sum, it) => (it.figure === figure ? (sum * it.percent) / 100 : sum), 100);
}

/** The squares and characters with something to tell that a walk meets, up to the next fork. */
export function metFrom(board: Board, view: View, first: Square, steps: number): Numbered[] {
  const here = objectsOn(board, view, first).filter((it) => it.about && it.host !== 'street');
  const [next, other] = board.squares[first]?.to ?? [];
  const goesOn = steps > 1 && next !== undefined && other === undefined;
  return goesOn ? [...here, ...metFrom(board, view, next, steps - 1)] : here;
}
