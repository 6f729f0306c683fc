// Words the end of the match, and the viewer's going out of it.

import { number } from '../../text/language';
import type { Ending, Exit } from '../table';
import type { IsleTable } from './shapes';
import { text } from './text';

const words = text.ending;

export function endingOf(table: IsleTable): Ending {
  const { players, worth, round } = table.view;
  const last = table.events.findLast((event) => event.type === 'bankrupt');
  const isAlone = players.filter(({ out }) => !out).length === 1;
  const ruin = last && words.lastRuin(table.name(last.seat), table.name(last.creditor), last.owed);
  return {
    reason: isAlone ? ruin : words.lastDay(round),
    measure: words.measure,
    score: (seat) => (players[seat]?.out ? words.out : number(worth[seat] ?? 0)),
  };
}

export function exitOf(table: IsleTable): Exit | undefined {
  if (!table.view.players[table.seat ?? -1]?.out) return undefined;
  const exits = table.events.filter((it) => it.type === 'bankrupt' || it.type === 'resigned');
  const own = exits.find(({ seat }) => seat === table.seat);
  if (!own) return undefined;
  const standing = table.view.players.filter(({ out }) => !out).length;
  const place = standing + exits.length - exits.indexOf(own);
  if (own.type === 'resigned') return { place };
  return { place, reason: words.bankrupt(table.name(own.creditor), own.owed, own.paid) };
}
