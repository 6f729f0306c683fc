// Why the match ended, and why the viewer went out.

import type { Ending, Exit, Table } from '../table';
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
  const standing = view.counts.filter(Boolean).length;
  const place = standing + exits.length - exits.findIndex((it) => it.seat === seat);
  const lost = exits.some((it) => it.type === 'out' && it.seat === seat);
  return { reason: lost ? text.lastDie : undefined, place };
}
