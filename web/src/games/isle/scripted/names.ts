import type { Board, ScriptWords } from '../../../generated/isle';
import { nameOf, type Setting, squareName } from '../facts';
import { fill } from './words';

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
