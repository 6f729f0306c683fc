import type { Event, Showdown } from '../../generated/liars_dice';
import type { ApiError } from '../../generated/protocol';
import type { Line, Table } from '../table';
import type { LiarsDice } from './shapes';
import { text } from './text';

export const call = (table: Table<LiarsDice>, { caller, bid }: Showdown): string =>
  text.calls(table.name(caller), table.name(bid.seat), text.claim(bid));

export const verdict = (table: Table<LiarsDice>, { found, loser }: Showdown): string =>
  text.verdict(found, table.name(loser));

function handsOf(table: Table<LiarsDice>, hands: number[][]): string {
  const held = (hand: number[], seat: number) =>
    hand.length ? text.held(table.name(seat), hand.toSorted()) : [];
  return text.hands(hands.flatMap(held));
}

export function describe(table: Table<LiarsDice>, event: Event): Line | null {
  switch (event.type) {
    case 'round_began':
      return { words: text.round(event.round), heading: true };
    // The hands are told when the round ends.
    case 'threw':
      return null;
    case 'bid': {
      const words = text.bids(table.name(event.seat), text.claim(event));
      return { seat: event.seat, words, minor: true };
    }
    case 'called': {
      const words = text.sentences(call(table, event), verdict(table, event));
      return { seat: event.caller, words, detail: () => handsOf(table, event.hands) };
    }
    case 'out':
      return { seat: event.seat, words: text.out(table.name(event.seat)) };
    // The shell tells of the resignation itself.
    case 'resigned':
      return { words: text.voided, detail: () => handsOf(table, event.hands) };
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
