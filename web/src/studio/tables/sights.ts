import type { Move, SeatInfo } from '../../generated/protocol';
import type { StudioMatch } from '../match/match.svelte';
import type { Sight } from './messages';

/** What `seat`, or with null a spectator, would have been sent by a server. */
export function sightOf(match: StudioMatch, seat: number | null): Sight | null {
  const { position, branch, rules, steps } = match;
  const place = seat ?? branch?.seats ?? 0;
  const own = position?.sights[place];
  if (!position || !branch || !rules || !own) return null;

  const events: unknown[] = [];
  const moves: Move[] = [];
  steps.forEach((step, number) => {
    const from = events.length;
    events.push(...(step.events[place] ?? []));
    const move = match.moves[number - 1];
    if (!move || move.seat === null) return;
    const isOwn = move.seat === seat;
    const cause = move.action === 'leave' ? 'resignation' : isOwn ? 'player' : null;
    if (cause) moves.push({ seat: move.seat, cause, from, to: events.length });
  });

  const seats = branch.bots.map((bot, each): SeatInfo => ({
    ...{ player: null, bot, name: match.nameOf(each), out: !position.standing.includes(each) },
    ...{ stand_in: false, kept_for: null, wants_pause: false, takeback: null, outside_bot: false },
  }));
  const { waiting, ranks } = position;
  const key = `${match.edition} ${branch.id}`;
  const isPaused = !!branch.pause;
  return {
    key,
    seat,
    seats,
    view: own.view,
    ask: own.ask,
    events,
    moves,
    waiting,
    ranks,
    isPaused,
  };
}
