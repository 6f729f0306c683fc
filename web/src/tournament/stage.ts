// A tournament's stage, and an entrant's, in a few words.

import type { Standing, Tournament } from '../generated/protocol';
import { duration } from '../match/duration';
import { common } from './common-text';
import type { Field } from './field';
import { winnersOf } from './situation';
import { words } from './text';

/** A knockout at tables of two has names for its last rounds. */
export function roundName(of: Tournament, round: number): string {
  const named = of.format === 'knockout' ? words.lastRounds : [];
  const toGo = of.rounds - round;
  return (of.table_size === 2 || toGo === 0 ? named[toGo] : undefined) ?? common.round(round);
}

export function stageWords(of: Tournament): string {
  if (of.status === 'open')
    return `${common.statuses.open} · ${words.entrants(of.standings.length)}`;
  const round = words.roundOf(of.round, Math.max(of.rounds, of.round));
  if (of.status === 'paused') return `${common.statuses.paused} · ${round}`;
  return of.status === 'playing' ? round : common.statuses[of.status];
}

/** The time to the next round, during a break. */
export const breakWords = ({ status, next_round_at: at }: Tournament, now: number) =>
  status === 'playing' && at ? words.nextRoundIn(duration(at - now)) : undefined;

/** Why an entrant is no longer paired, if they are not. */
export function absenceWords({ status, out_in }: Standing): string | undefined {
  if (status !== 'active') return common.entries[status];
  return out_in == null ? undefined : words.outIn(out_in);
}

/** More names than this make no headline. */
const MOST_NAMED = 3;

/** Who has won, once somebody has. */
export function winnerWords(of: Tournament, field: Field): string | undefined {
  const names = winnersOf(of).flatMap(({ entrant }) => field.get(entrant)?.name ?? []);
  if (names.length > MOST_NAMED) return words.manyWon(names.length);
  return names.length ? words.won(names) : undefined;
}
