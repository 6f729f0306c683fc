// Why the match ended, and why the viewer went out.

import type { Ending, Exit, Table } from '../table';
import { call, verdict } from './sentences';
import type { LiarsDice } from './shapes';
import { text } from './text';

export function endingOf(table: Table<LiarsDice>): Ending {
  const { counts } = table.view;
  const winner = table.name(counts.findIndex((count) => count > 0));
  return {
    reason: text.lastWithDice(winner),
    measure: text.chart,
    score: (seat: number) => String(counts[seat] ?? 0),
  };
}

export function exitOf(table: Table<LiarsDice>): Exit | undefined {
  const { events, seat, view } = table;
  if (seat === null || view.counts[seat]) return undefined;
  const exits = events.filter((it) => it.type === 'out' || it.type === 'resigned');
  const place = view.counts.length - exits.findIndex((it) => it.seat === seat);
  const resigned = exits.some((it) => it.type === 'resigned' && it.seat === seat);
  const last = events.findLast((it) => it.type === 'called' && it.loser === seat);
  if (resigned || last?.type !== 'called') return { place };
  const reason = text.sentences(call(table, last), verdict(table, last), text.lastDie);
  return { reason, place };
}
