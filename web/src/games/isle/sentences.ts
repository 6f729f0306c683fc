// Chooses the catalogue's sentence for an event or a refusal.

import type { Deed, Event, Illegal, Reason } from '../../generated/isle';
import type { ApiError } from '../../generated/protocol';
import { number } from '../../text/language';
import type { Line } from '../table';
import { nameOf, type Setting, squareName, targetName } from './facts';
import { objectName, spoken } from './scripted/names';
import type { IsleTable } from './shapes';
import { text } from './text';
import type { Namer } from './text/en-sentences';

const HEADINGS: Event['type'][] = ['day_began', 'turn_began'];

const namer = (table: Setting): Namer => ({
  who: (seat) => (seat === null ? '' : table.name(seat)),
  where: (square) => squareName(table.board, square),
  street: (street) => nameOf(table.board.streets[street]),
  target: (on) => targetName(table, on),
  say: (words) => spoken(table, words),
  object: (number) => objectName(table.board, number),
});

function seatOf(event: Event): number | null {
  if (event.type === 'script') return 'seat' in event.deed ? event.deed.seat : null;
  if ('seat' in event) return event.seat;
  if ('owner' in event) return event.owner;
  if ('host' in event) return event.host;
  if (event.type === 'paid') return event.from ?? event.to;
  return 'from' in event ? event.from : null;
}

/** Payments that the line before them implies, or that their payer chose a moment ago. */
const ROUTINE_PAYMENTS: Reason[] = ['building', 'ticket', 'prize', 'forfeit'];
/** Payments that matter to a rival too. */
const HOSTILE_PAYMENTS: Reason[] = ['toll', 'levy', 'theft', 'hoard'];

function isMinorDeed({ type }: Deed, isRivals: boolean): boolean {
  const routine: Deed['type'][] = ['threw', 'moved', 'answered', 'quest_began'];
  return routine.includes(type) || (isRivals && type === 'gave_tool');
}

function isMinor({ seat: viewer }: IsleTable, event: Event): boolean {
  const isRivals = seatOf(event) !== viewer;
  switch (event.type) {
    case 'rolled':
    case 'index_rose':
    case 'outlook_changed':
    case 'appeared':
      return true;
    case 'script':
      return isMinorDeed(event.deed, isRivals);
    // The other attacks are followed by a line that says what they did.
    case 'struck':
      return event.card !== 'lullaby' || ![event.from, event.to].includes(viewer ?? -1);
    case 'vanished':
      return event.host === null || isRivals;
    case 'paid':
      if (event.reason === 'land') return event.to === null;
      if (event.reason === 'script') return isRivals && event.to === null;
      if (ROUTINE_PAYMENTS.includes(event.reason)) return true;
      return isRivals && !HOSTILE_PAYMENTS.includes(event.reason);
    case 'card_gained':
      return isRivals && event.from === null;
    case 'stopped':
    case 'points_gained':
    case 'interest_paid':
    case 'tool_gained':
    case 'shares_traded':
    case 'turn_missed':
    case 'charmed':
      return isRivals;
    default:
      return false;
  }
}

/** Those whom an event bears on, though its line does not name them. */
function affectedBy({ board, view }: IsleTable, event: Event): number[] {
  if (event.type === 'script' && event.deed.type === 'switched_off')
    return [...view.players.keys()];
  const owners = (squares: number[]) => squares.flatMap((it) => view.plots[it]?.owner ?? []);
  if (event.type === 'spell_cast') return owners(board.streets[event.street]?.plots ?? []);
  return event.type === 'toll_waived' ? owners([event.square]) : [];
}

function wordsOf(names: Namer, event: Event): string | null {
  const from = (object: number | null | undefined, words: string) =>
    typeof object === 'number' ? text.prompt.labelled(names.object(object), words) : words;
  switch (event.type) {
    case 'stepped':
    case 'roamed':
    case 'shares_moved':
    case 'resigned':
      return null;
    case 'paid': {
      // A trade of shares and a bankruptcy each have a line of their own, with the amount.
      if (event.reason === 'shares' || event.owed) return null;
      const sentence = text.payments(names)[event.reason];
      return from(event.object, sentence(names.who(seatOf(event)), number(event.amount), event));
    }
    case 'script':
      return from(
        event.object,
        (text.deeds(names)[event.deed.type] as (deed: Deed) => string)(event.deed),
      );
    default:
      return (text.log(names)[event.type] as (event: Event) => string)(event);
  }
}

export function describe(table: IsleTable, event: Event): Line | null {
  const words = wordsOf(namer(table), event);
  if (!words) return null;
  return {
    words,
    seat: seatOf(event),
    heading: HEADINGS.includes(event.type),
    minor: isMinor(table, event),
    about: affectedBy(table, event),
  };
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
