// Finds offers in the view, and follows one that a sheet is showing while play goes on.

import type { Event, Offer, Seat, View } from '../../../generated/tycoon';

/** The open offers to `seat`, and then those from it. */
export const offersOf = ({ offers }: View, seat: Seat | null): Offer[] => [
  ...offers.filter(({ to }) => to === seat),
  ...offers.filter(({ from }) => from === seat),
];

interface Fate {
  /** The last thing that happened to it or to its replacements; none if it stands unchanged. */
  event?: Event;
  /** The offer that is open now: itself, its latest replacement, or none. */
  standing?: Offer;
}

export function fateOf({ offers }: View, events: readonly Event[], offer: Offer): Fate {
  let { id } = offer;
  let last: Event | undefined;
  if (!offers.some((it) => it.id === id)) {
    for (const event of events) {
      if (!('offer' in event)) continue;
      if ((event.type === 'offered' ? event.replaces : event.offer.id) !== id) continue;
      [last, id] = [event, event.offer.id];
    }
  }
  return { event: last, standing: offers.find((it) => it.id === id) };
}
