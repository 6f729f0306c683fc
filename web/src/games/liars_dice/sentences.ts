import type { Event, Showdown } from '../../generated/liars_dice';
import type { ApiError } from '../../generated/protocol';
import type { Line, Table } from '../table';
import type { LiarsDice } from './shapes';
import { text } from './text';

export const call = (table: Table<LiarsDice>, { caller, bid }: Showdown): string =>
  text.calls(table.name(caller), table.name(bid.seat), text.claim(bid));

export const verdict = (table: Table<LiarsDice>, { found, loser }: Showdown): string =>
  text.verdict(found, table.name(loser));

export function describe(table: Table<LiarsDice>, event: Event): Line | null {
  switch (event.type) {
    case 'round_began':
      return { words: text.round(event.round), heading: true };
    // The log is in sight of everyone who shares the screen.
    case 'threw':
      return null;
    case 'bid':
      return { seat: event.seat, words: text.bids(table.name(event.seat), text.claim(event)) };
    case 'called':
      return { seat: event.caller, words: text.both(call(table, event), verdict(table, event)) };
    case 'out':
      return { seat: event.seat, words: text.out(table.name(event.seat)) };
    case 'resigned':
      return { seat: event.seat, words: text.resigned(table.name(event.seat)) };
  }
}

export function explain({ key, params }: ApiError): string | undefined {
  switch (key) {
    case 'nothing_to_call':
      return text.nothingToCall;
    case 'no_such_face':
      return text.noSuchFace;
    case 'count_out_of_range':
      return text.countOutOfRange(Number(params?.most));
    case 'not_a_raise':
      return text.notARaise(
        text.claim({ count: Number(params?.count), face: Number(params?.face) }),
      );
  }
  return undefined;
}
