// Reads the board and the view. Every name from the board file passes through here, which is where
// a translation takes its place.

import type { Board, Deed, Player, Square, View } from '../../generated/tycoon';
import { translatedName } from '../../text/language';
import type { Layout } from './shapes';
import { text } from './text';

export const printed = (words: string): string => text.printed.get(words) ?? words;

export const boardName = (board: Board): string => printed(translatedName(board));

export const squareName = (board: Layout, square: Square): string =>
  printed(board.squares[square]?.name ?? String(square));

export function groupOf(board: Board, square: Square) {
  const space = board.squares[square];
  const group = board.groups.find(({ id }) => space?.kind === 'street' && id === space.group);
  return group && { ...group, name: printed(group.name) };
}

export function cardOf(board: Board, id: string): { deck: string; words: string } {
  for (const deck of board.decks) {
    const card = deck.cards.find((each) => each.id === id);
    if (card) return { deck: printed(deck.name), words: printed(card.text) };
  }
  return { deck: '', words: id };
}

export function deedOf(view: View, square: Square): (Deed & { rent: number }) | undefined {
  const place = view.deeds.findIndex((deed) => deed.square === square);
  const deed = view.deeds[place];
  return deed && { ...deed, rent: view.rents[place] ?? 0 };
}

export const deedsOf = (view: View, seat: number): Deed[] =>
  view.deeds.filter(({ owner }) => owner === seat);

/** What one order to sell on a street takes down, and what it fetches. */
export const saleOf = (board: Board, view: View, square: Square) =>
  view.forced_sales.find((sale) => sale.square === square) ?? {
    levels: 1,
    amount: board.titles[square]?.house_sale ?? 0,
  };

/** Where a player is. The jail's square holds both prisoners and visitors. */
export function placeOf(board: Board, { at, jailed }: Player): string {
  if (jailed) return text.board.inJail;
  return board.squares[at]?.kind === 'jail' ? text.board.visiting : squareName(board, at);
}
