// Chooses the catalogue's sentence for an event or a refusal.

import type { Event, Illegal } from '../../generated/isle';
import type { ApiError } from '../../generated/protocol';
import { number } from '../../text/language';
import type { Line } from '../table';
import { isShared, nameOf, type Setting, squareName, targetName } from './facts';
import type { IsleTable } from './shapes';
import { text } from './text';
import type { Namer } from './text/en-sentences';

const HEADINGS: Event['type'][] = ['day_began', 'turn_began'];

const namer = (table: Setting): Namer => ({
  who: (seat) => (seat === null ? '' : table.name(seat)),
  where: (square) => squareName(table.board, square),
  street: (street) => nameOf(table.board.streets[street]),
  target: (on) => targetName(table, on),
});

function seatOf(event: Event): number | null {
  if ('seat' in event) return event.seat;
  return 'from' in event ? event.from : null;
}

export function describe(table: IsleTable, event: Event): Line | null {
  const names = namer(table);
  switch (event.type) {
    case 'stepped':
    case 'roamed':
    case 'shares_moved':
      return null;
    case 'paid': {
      if (event.reason === 'shares') return null;
      const seat = event.from ?? event.to;
      const sentence = text.payments(names)[event.reason];
      return { seat, words: sentence(names.who(seat), number(event.amount), event) };
    }
    default: {
      const sentence = text.log(names)[event.type] as (event: Event) => string;
      // The log is there for all at a shared screen to read, or to hear.
      const secret = event.type === 'card_gained' && isShared(table);
      const words = sentence(secret ? { ...event, card: null } : event);
      return { words, seat: seatOf(event), heading: HEADINGS.includes(event.type) };
    }
  }
}

/** How the latest lottery came out, if there has been one. */
export function lastDraw(table: IsleTable): string | undefined {
  const draw = table.events.findLast((event) => event.type === 'lottery_drawn');
  return draw && text.log(namer(table)).lottery_drawn({ ...draw, picks: [] });
}

export function explain({ key, params = {} }: ApiError, table: Setting): string | undefined {
  const sentence = text.refusals(namer(table))[key as Illegal['key']] as
    ((params: object) => string) | undefined;
  return sentence?.(params);
}
