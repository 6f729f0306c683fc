// Where one visitor stands in a tournament, which decides what the page tells them to do.

import type { Standing, Tournament, TournamentTable } from '../generated/protocol';

export type Situation =
  | 'cancelled'
  | 'finished'
  | 'invited'
  | 'mayJoin'
  | 'mayJoinLate'
  | 'rosterOnly'
  | 'closed'
  | 'removed'
  | 'knockedOut'
  | 'withdrawn'
  | 'absent'
  | 'entered'
  | 'paused'
  | 'seated'
  | 'outOfGame'
  | 'bye'
  | 'waiting';

export const isOver = ({ status }: Pick<Tournament, 'status'>): boolean =>
  status === 'finished' || status === 'cancelled';

export const isBye = (table: TournamentTable): boolean => table.entrants.length === 1;

export const standingOf = (of: Tournament, player: string | undefined): Standing | undefined =>
  of.standings.find((it) => it.player.id === player);

export const takesEntries = (it: Tournament): boolean =>
  it.status === 'open' || (!isOver(it) && it.format !== 'knockout');

/** Nobody has won a tournament in which no game was won or drawn. */
export const winnersOf = ({ status, standings }: Tournament): Standing[] =>
  status === 'finished' ? standings.filter((it) => it.rank === 1 && it.points > 0) : [];

/** The id of the match that the player has yet to finish. */
export function matchOf(of: Tournament, player: string | undefined): string | undefined {
  const own = standingOf(of, player);
  if (own?.status !== 'active' || isOver(of)) return undefined;
  const tables = of.tables.filter((it) => !it.result && it.entrants.includes(own.entrant));
  return tables.flatMap((it) => it.match ?? [])[0];
}

/** `left` is a match that the player is out of, though it may go on. */
export function situationOf(of: Tournament, player: string | undefined, left?: string): Situation {
  if (of.status === 'cancelled' || of.status === 'finished') return of.status;
  const own = standingOf(of, player);
  if (!own) {
    if (!takesEntries(of)) return 'closed';
    if (of.invited.some(({ id }) => id === player)) return 'invited';
    if (of.roster_only && of.organiser.id !== player) return 'rosterOnly';
    return of.status === 'open' ? 'mayJoin' : 'mayJoinLate';
  }
  if (own.status === 'removed') return 'removed';
  if (own.out_in != null) return 'knockedOut';
  if (own.status !== 'active') return own.status;
  if (of.status === 'open') return 'entered';
  if (of.status === 'paused') return 'paused';
  const match = matchOf(of, player);
  if (match) return match === left ? 'outOfGame' : 'seated';
  const rests = (it: TournamentTable) => isBye(it) && it.entrants[0] === own.entrant;
  return of.tables.some((it) => it.round === of.round && rests(it)) ? 'bye' : 'waiting';
}
