import type { Summary } from '../generated/protocol';

interface Outcome {
  kind: 'won' | 'drew' | 'lost' | 'placed' | 'played';
  rank: number;
  /** Of their rating, if the match was rated. */
  change?: number;
}

/** How a finished match went for `player`. Somebody who held several seats only played. */
export function outcomeOf({ seats, result, rating_changes }: Summary, player: string): Outcome {
  const own = seats.flatMap((info, seat) => (info.player === player ? [seat] : []));
  const ranks = result?.ranks ?? [];
  const rank = ranks[own[0] ?? -1];
  if (own.length > 1 || rank === undefined) return { kind: 'played', rank: 0 };

  const rated = rating_changes.find(({ seat }) => seat === own[0]);
  const change = rated && rated.after - rated.before;
  if (rank > 1) return { kind: ranks.length === 2 ? 'lost' : 'placed', rank, change };
  return { kind: ranks.filter((it) => it === 1).length > 1 ? 'drew' : 'won', rank, change };
}
