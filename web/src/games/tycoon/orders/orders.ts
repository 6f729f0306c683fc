// The viewer's standing orders, and the changes that the page makes to them.

import type { Square, StandingOrders } from '../../../generated/tycoon';
import { deedOf } from '../lookup';
import type { TycoonTable } from '../shapes';

export const ordersOf = (table: TycoonTable): StandingOrders =>
  (table.orders ?? {}) as StandingOrders;

export const mayOrder = (table: TycoonTable): boolean =>
  !!table.leaveOrders && table.seat !== null && !table.result && !table.seats[table.seat]?.out;

/** How many kinds of order are in force. */
export const countOrders = (table: TycoonTable): number => Object.keys(ordersOf(table)).length;

export const change = async (table: TycoonTable, to: StandingOrders): Promise<boolean> =>
  (await table.leaveOrders?.({ ...ordersOf(table), ...to })) ?? false;

/** Whether the viewer could still bid for that deed, now or in a later auction. */
export function mayBidFor({ board, view, seat }: TycoonTable, square: Square): boolean {
  const { auction } = view;
  if (auction?.square === square) return auction.bidders.some((bidder) => bidder === seat);
  return !!board.titles[square] && !deedOf(view, square);
}

export function highestBid(table: TycoonTable, square: Square): number | undefined {
  const { auction, ahead = [] } = ordersOf(table);
  return [auction, ...ahead].find((bid) => bid?.square === square)?.most;
}

/** With no `most`, the order is cancelled. */
export function setHighestBid(table: TycoonTable, square: Square, most?: number) {
  const bid = most === undefined ? undefined : { square, most };
  if (table.view.auction?.square === square) return change(table, { auction: bid });
  const others = (ordersOf(table).ahead ?? []).filter((it) => it.square !== square);
  return change(table, { ahead: bid ? [...others, bid] : others });
}

/** The deeds that the bank holds, but for one that is being auctioned. */
export const unsold = (table: TycoonTable): Square[] =>
  [...table.board.titles.keys()].filter(
    (square) => square !== table.view.auction?.square && mayBidFor(table, square),
  );

/** Bids that share of the price for each of those that has no highest bid yet. */
export function bidForTheRest(table: TycoonTable, share: number) {
  const ahead = unsold(table).map((square) => ({
    square,
    most: highestBid(table, square) ?? Math.floor((table.board.titles[square]?.price ?? 0) * share),
  }));
  return change(table, { ahead });
}
