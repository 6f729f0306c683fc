// Reads the board and the view for the panels.

import type { Board, Company, Seat, Square, Target, View } from '../../generated/isle';
import { language } from '../../text/language';
import { fill, signOf } from './scripted/words';
import type { IsleTable } from './shapes';
import { text } from './text';
import type { Piece } from './text/en-pieces';

export type Setting = Pick<IsleTable, 'board' | 'name'>;

export const nameOf = (it: Pick<Board, 'name' | 'translations'> | undefined): string =>
  it?.translations[language] ?? it?.name ?? '';

export const streetOf = (board: Board, square: Square) =>
  board.streets[board.squares[square]?.street ?? -1];

/** Unless a script names it, a plot is numbered along its street, and another square among its kind. */
export function squareName(board: Board, square: Square): string {
  const own = signOf(board, square)?.name;
  if (own) return fill(own);
  const street = streetOf(board, square);
  if (street) return text.plot(nameOf(street), street.plots.indexOf(square) + 1);
  const kind = board.squares[square]?.kind;
  if (!kind) return String(square);
  const alike = board.squares.flatMap((it, nth) =>
    it.kind === kind && !signOf(board, nth)?.name ? [nth] : [],
  );
  const name = text.names[kind];
  return alike.length > 1 ? text.plot(name, alike.indexOf(square) + 1) : name;
}

export function targetName(table: Setting, on: Target): string {
  if ('seat' in on) return table.name(on.seat);
  if ('street' in on) return nameOf(table.board.streets[on.street]);
  if ('square' in on) return squareName(table.board, on.square);
  if ('steps' in on) return text.steps(on.steps);
  return text.names['company' in on ? on.company : on.spirit];
}

/** Its sums are today's if there is a `view`, and otherwise those of the first day. */
export const effectOf = (board: Board, piece: Exclude<Piece, Company>, view?: View): string =>
  text.effects(board.figures, view ?? board.figures)[piece];

export const plotsOf = (view: View, seat: Seat): Square[] =>
  view.plots.flatMap(({ owner }, square) => (owner === seat ? [square] : []));

export const playerOf = ({ view, seat }: IsleTable) => view.players[seat ?? -1];
