import type { BoardInfo } from '../generated/protocol';
import { words as seeded } from '../seeded/text';
import { translatedName } from '../text/language';
import { words } from './text';

/** Somebody's own board is marked, whatever it calls itself, and one from a seed gives that. */
export function boardWords(board: BoardInfo): string {
  const name = translatedName(board);
  if (board.origin) return seeded.named(name, board.origin.seed, seeded.sizes[board.origin.size]);
  return board.shipped ? name : words.terms.customBoard(name);
}

/** Two boards can have one name, and then their ids tell them apart. */
export function boardAmong(board: BoardInfo, boards: BoardInfo[]): string {
  const label = boardWords(board);
  const hasTwin = boards.some((other) => other.id !== board.id && boardWords(other) === label);
  return hasTwin ? `${label} · ${board.id.replace(/^saved:(.{4}).*/, '$1')}` : label;
}
