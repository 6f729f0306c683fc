// Reads the board and the view for the panels. Its sums are only shown: the server does its own.

import type { Board, Company, Seat, Square, Target, View } from '../../generated/isle';
import { language } from '../../text/language';
import type { IsleTable } from './shapes';
import { text } from './text';
import type { Piece } from './text/en-pieces';

export type Setting = Pick<IsleTable, 'board' | 'name'>;

const percent = (sum: number, share: number) => Math.floor((sum * share) / 100);

export const nameOf = (it: Pick<Board, 'name' | 'translations'> | undefined): string =>
  it?.translations[language] ?? it?.name ?? '';

export const streetOf = (board: Board, square: Square) =>
  board.streets[board.squares[square]?.street ?? -1];

/** A plot is numbered along its street, and another square among those of its kind. */
export function squareName(board: Board, square: Square): string {
  const street = streetOf(board, square);
  if (street) return text.plot(nameOf(street), street.plots.indexOf(square) + 1);
  const kind = board.squares[square]?.kind;
  if (!kind) return String(square);
  const alike = board.squares.flatMap((it, nth) => (it.kind === kind ? [nth] : []));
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

export const effectOf = (board: Board, piece: Exclude<Piece, Company>, index = 100): string =>
  text.effects(board.figures, (sum) => percent(sum, index))[piece];

export const plotsOf = (view: View, seat: Seat): Square[] =>
  view.plots.flatMap(({ owner }, square) => (owner === seat ? [square] : []));

export const playerOf = ({ view, seat }: IsleTable) => view.players[seat ?? -1];

/** What a plot of this street adds to the toll at each level, at today's prices. */
export const ladderOf = (board: Board, view: View, price: number): number[] =>
  board.figures.toll_percent.map((share) => percent(percent(price, share), view.index));

export function salePrice(board: Board, view: View, square: Square): number {
  const { building_percent, sale_percent } = board.figures;
  const built = (view.plots[square]?.level ?? 0) * building_percent;
  return percent(percent(streetOf(board, square)?.price ?? 0, 100 + built), sale_percent);
}

export const toRaise = ({ debt, players, turn }: View): number =>
  (debt?.amount ?? 0) - (players[turn]?.cash ?? 0);

export const daysToDraw = ({ figures: { week } }: Board, { round }: View): number =>
  week - ((round - 1) % week);

/** Whether other people play at this screen, and could see the viewer's secrets. */
export function isShared({ seats, seat, result }: IsleTable): boolean {
  const player = seats[seat ?? -1]?.player;
  return !result && !!player && seats.filter((it) => it.player === player && !it.out).length > 1;
}
