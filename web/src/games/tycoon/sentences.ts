// Chooses the catalogue's sentence for an event or a refusal.

import type { ApiError } from '../../generated/protocol';
import type { Board, Bundle, Event, Illegal, Offer, Reason, Square } from '../../generated/tycoon';
import { list } from '../../text/language';
import type { Line } from '../table';
import { cardOf, squareName } from './lookup';
import { HOTEL, type TycoonTable } from './shapes';
import { text } from './text';
import type { Names } from './text/en-sentences';

type Setting = Pick<TycoonTable, 'board' | 'name' | 'seats'>;

const { log } = text;

/** Payments whose amount is in the sentence of the event beside them. */
const TOLD_ELSEWHERE: Reason[] = ['purchase', 'building', 'mortgage', 'unmortgage', 'trade'];

/** Steps on the way to an outcome, which give way first in the news. */
const ROUTINE: Event['type'][] = [
  'threw',
  'moved',
  'declined',
  'auction_opened',
  'bid',
  'passed',
  'sold',
];

/** Every seat takes part in an auction, and every seat's chances change when one goes out. */
const concernsAll = (event: Event) =>
  event.type === 'unsold' ||
  event.type === 'bankrupt' ||
  (event.type === 'bought' && event.at_auction);

/** What a bill is for, as a phrase that follows its amount. */
export function causeOf(board: Board, bill: { reason: Reason; square?: Square | null }): string {
  const square = bill.square == null ? null : squareName(board, bill.square);
  return text.causes[bill.reason]?.(square) ?? '';
}

function bundleWords(board: Board, { cash, squares = [], release_cards = [] }: Bundle): string {
  const items = [
    ...squares.map((square) => squareName(board, square)),
    ...release_cards.map((card) => text.players.releaseCard(cardOf(board, card).deck)),
    ...(cash ? [text.trade.money(cash)] : []),
  ];
  return items.length ? list(items) : text.trade.nothing;
}

function describePayment(table: Setting, event: Extract<Event, { type: 'paid' }>): Line | null {
  const { from, to, amount, reason, square } = event;
  if (TOLD_ELSEWHERE.includes(reason)) return null;
  const plain = from === null ? log.collects : to === null ? log.paysBank : log.pays;
  const words = (log.paid[reason] ?? plain)({
    from: from === null ? '' : table.name(from),
    to: to === null ? '' : table.name(to),
    square: square === null ? '' : squareName(table.board, square),
    amount,
  });
  return { seat: from ?? to, words, minor: reason === 'bankruptcy' };
}

function describeOffer(table: Setting, event: Extract<Event, { offer: Offer }>): Line {
  const { offer } = event;
  const [from, to] = [table.name(offer.from), table.name(offer.to)];
  const [give, take] = [bundleWords(table.board, offer.give), bundleWords(table.board, offer.take)];
  const seat = offer.from;
  switch (event.type) {
    case 'offered': {
      const sentence = event.replaces === null ? log.offered : log.countered;
      return { seat, words: sentence(from, to, give, take) };
    }
    case 'traded':
      return { seat, words: log.traded(from, to, give, take) };
    case 'rejected': {
      const words = event.by === seat ? log.withdrew(from, to) : log.rejected(to, from, event.why);
      return { seat: event.by, words };
    }
    case 'lapsed':
      return { seat, words: log.lapsed(from, to) };
  }
}

function seatWords(table: Setting, event: Extract<Event, { seat: number }>): string | undefined {
  const { board } = table;
  const name = table.name(event.seat);
  const square = 'square' in event ? squareName(board, event.square) : '';
  const title = 'square' in event ? board.titles[event.square] : null;
  switch (event.type) {
    case 'dealt':
      return log.dealt(
        name,
        event.squares.map((it) => squareName(board, it)),
      );
    case 'turn_began':
      return log.turn(name);
    case 'threw':
      return (event.for_rent ? log.threwForRent : log.threw)(name, ...event.dice);
    case 'moved':
      if (board.squares[event.to]?.kind === 'jail') return log.visited(name);
      return (event.backwards ? log.movedBack : log.moved)(name, squareName(board, event.to));
    case 'jailed':
      return log.jailed[event.cause](name);
    case 'stayed_in_jail':
      return log.stayed(name);
    case 'released':
      return log.released[event.by](name);
    case 'drew': {
      const { deck, words } = cardOf(board, event.card);
      return log.drew(name, deck, words);
    }
    case 'owed':
      if (event.to === null) return log.owesBank(name, event.amount, causeOf(board, event));
      return log.owes(name, table.name(event.to), event.amount, causeOf(board, event));
    case 'bought':
      return (event.at_auction ? log.won : log.bought)(name, square, event.price);
    case 'declined':
      return log.declined(name, square);
    case 'bid':
      return log.bid(name, event.amount);
    case 'passed':
      return log.passed(name);
    case 'built': {
      const sentence = event.level === HOTEL ? log.builtHotel : log.builtHouse;
      return sentence(name, square, title?.house_cost ?? 0);
    }
    case 'sold':
      return log.sold(name, square);
    case 'mortgaged':
      return log.mortgaged(name, square, title?.mortgage ?? 0);
    case 'unmortgaged':
      return log.unmortgaged(name, square, title?.lift_cost ?? 0);
    case 'mortgage_kept':
      return log.kept(name, square);
    case 'bankrupt':
      if (event.to === null) return (event.resigned ? log.resigned : log.bankrupt)(name);
      return (event.resigned ? log.resignedTo : log.bankruptTo)(name, table.name(event.to));
    default:
      // A newer server's event is passed over, and one added to the types must be given words.
      return void (event satisfies never);
  }
}

function lineOf(table: Setting, event: Event): Line | null {
  if ('offer' in event) return describeOffer(table, event);
  switch (event.type) {
    case 'paid':
      return describePayment(table, event);
    case 'round_began':
      return { words: log.round(event.round), heading: true };
    case 'auction_opened':
      return { words: log.auction(squareName(table.board, event.square)) };
    case 'unsold':
      return { words: log.unsold(squareName(table.board, event.square)) };
    default: {
      const words = seatWords(table, event);
      return words ? { words, seat: event.seat, heading: event.type === 'turn_began' } : null;
    }
  }
}

export function describe(table: Setting, event: Event): Line | null {
  const line = lineOf(table, event);
  if (!line) return null;
  if (concernsAll(event))
    return { ...line, about: table.seats.flatMap(({ out }, seat) => (out ? [] : seat)) };
  return ROUTINE.includes(event.type) ? { ...line, minor: true } : line;
}

export function explain({ key, params = {} }: ApiError, table: Setting): string | undefined {
  const sentence = text.refusals[key as Illegal['key']] as
    ((params: object, names: Names) => string) | undefined;
  return sentence?.(params, {
    seat: (seat) => table.name(seat),
    square: (square) => squareName(table.board, square),
  });
}
