// Reads the squares, streets and characters that a map's own scripts run.

import type { Board, Quest, ScriptedObject, Square, View } from '../../../generated/isle';
import type { IconName } from '../art/pictures';
import { type Setting, targetName } from '../facts';
import { objectName } from './names';

/** With its place in the board's list, by which events and views name it. */
export type Numbered = ScriptedObject & { number: number };

export const objectsOf = (board: Board): Numbered[] =>
  (board.objects ?? []).map((it, number) => ({ ...it, number }));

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

/** Those that are on the map. */
export const charactersOf = (board: Board, view: View) =>
  objectsOf(board).flatMap(({ id, host, number }) =>
    host === 'character'
      ? squaresOf(board, view, number).map((square) => ({
          id,
          square,
          picture: pictureOf(board, number),
        }))
      : [],
  );

export const goalName = (table: Setting, { goal }: Quest): string =>
  'object' in goal ? objectName(table.board, goal.object) : targetName(table, goal);

export function goalOf(board: Board, view: View, { goal }: Quest): Square[] {
  if ('object' in goal) return squaresOf(board, view, goal.object);
  return 'square' in goal ? [goal.square] : (board.streets[goal.street]?.plots ?? []);
}

export const questsOf = (view: View, seat: number | null): Quest[] =>
  view.scripted?.quests.filter((it) => it.seat === seat) ?? [];

export const goalsOf = (board: Board, view: View, seat: number | null): Square[] => [
  ...new Set(questsOf(view, seat).flatMap((it) => goalOf(board, view, it))),
];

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
