// The ends of rounds, at which all the dice are shown.

import type { Event } from '../../generated/liars_dice';

export interface Reveal {
  round: number;
  event: Extract<Event, { hands: unknown }>;
}

/** The rounds that have ended since `seat` last bid or called, oldest first. */
export function revealsSinceActing(
  events: readonly Event[],
  seat: number | null,
  present: number,
): Reveal[] {
  let reveals: Reveal[] = [];
  // A match that plays on from another is not told of its first round's beginning.
  let round = present - events.filter(({ type }) => type === 'round_began').length;
  for (const event of events) {
    if (event.type === 'round_began') round = event.round;
    if (event.type === 'bid' && event.seat === seat) reveals = [];
    if (event.type === 'called' && event.caller === seat) reveals = [];
    if ('hands' in event) reveals.push({ round, event });
  }
  return reveals;
}
