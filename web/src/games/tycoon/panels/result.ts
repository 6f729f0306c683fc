// What the mover's last throw came to, in one sentence addressed to the mover.

import type { Event } from '../../../generated/tycoon';
import { deedOf, squareName } from '../lookup';
import { causeOf } from '../sentences';
import type { TycoonTable } from '../shapes';
import { text } from '../text';

const words = text.result;

type Setting = Pick<TycoonTable, 'board' | 'view' | 'events' | 'name'>;

/** The sum of the payments that a card has caused, which may involve every player. */
function gainFromCard({ events }: Setting, drew: Extract<Event, { type: 'drew' }>): number {
  let gain = 0;
  for (const event of events.slice(events.lastIndexOf(drew))) {
    if (event.type !== 'paid' || event.reason !== 'card') continue;
    if (event.to === drew.seat) gain += event.amount;
    if (event.from === drew.seat) gain -= event.amount;
  }
  return gain;
}

function resultOf(table: Setting, event: Event): string | undefined {
  const { board, view } = table;
  const mover = view.turn;
  switch (event.type) {
    case 'jailed':
      return words.jailed;
    case 'stayed_in_jail':
      return words.stayed;
    case 'unsold':
      return words.unsold(squareName(board, event.square));
    case 'declined':
      return words.declined(squareName(board, event.square));
    case 'bought': {
      const square = squareName(board, event.square);
      if (event.seat !== mover) return words.lost(table.name(event.seat), square, event.price);
      return (event.at_auction ? words.won : words.bought)(square, event.price);
    }
    case 'paid': {
      const { from, to, amount, reason } = event;
      if (reason === 'jackpot') return words.jackpot(amount);
      if (from !== mover || (reason !== 'rent' && reason !== 'tax')) return undefined;
      const cause = causeOf(board, event);
      return to === null
        ? words.paidBank(amount, cause)
        : words.paid(amount, table.name(to), cause);
    }
    case 'drew': {
      const gain = gainFromCard(table, event);
      if (!gain) return words.drew;
      return gain > 0 ? words.cardBrought(gain) : words.cardCost(-gain);
    }
    case 'moved': {
      const [square, deed] = [squareName(board, event.to), deedOf(view, event.to)];
      if (board.squares[event.to]?.kind === 'jail') return words.visiting;
      if (!deed) return words.at(square);
      if (deed.owner === mover) return words.atHome(square);
      return (deed.mortgaged ? words.mortgaged : words.rentFree)(square);
    }
    default:
      return undefined;
  }
}

export function resultOfThrow(table: Setting): string {
  const { events } = table;
  const thrown = events.findLastIndex((it) => it.type === 'threw' && !it.for_rent);
  const results = events.slice(thrown).flatMap((event) => resultOf(table, event) ?? []);
  return results.at(-1) ?? text.prompt.turnOf(table.name(table.view.turn));
}
