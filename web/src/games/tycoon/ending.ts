// Why the match ended, and why the viewer went out.

import { number } from '../../text/language';
import type { Ending, Exit } from '../table';
import { causeOf } from './sentences';
import type { TycoonTable } from './shapes';
import { text } from './text';

const words = text.ending;

export function endingOf(table: TycoonTable): Ending {
  const { players, net_worth, max_rounds } = table.view;
  const [first = 0, second] = players.flatMap(({ out }, seat) => (out ? [] : seat));
  return {
    reason: second === undefined ? words.lastLeft(table.name(first)) : words.limit(max_rounds),
    measure: words.measure,
    score: (seat: number) => (players[seat]?.out ? words.out : number(net_worth[seat] ?? 0)),
  };
}

export function exitOf(table: TycoonTable): Exit | undefined {
  const { board, view, events, seat } = table;
  if (seat === null || !view.players[seat]?.out) return undefined;
  const exits = events.filter((it) => it.type === 'bankrupt');
  const nth = exits.findIndex((it) => it.seat === seat);
  const place = view.players.filter(({ out }) => !out).length + exits.length - nth;
  const debt = events.findLast((it) => it.type === 'owed' && it.seat === seat);
  if (exits[nth]?.resigned || debt?.type !== 'owed') return { place };
  const creditor = debt.to === null ? null : table.name(debt.to);
  return { reason: words.bankrupt(debt.amount, creditor, causeOf(board, debt)), place };
}
