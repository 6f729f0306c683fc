// The choices of the new-match form, and what they mean on the wire.

import type { Clock, GameInfo, SeatSpec } from '../generated/protocol';

const DAY = 86_400;

export type Tempo = 'live' | 'untimed' | 'days';

/** The first of each is its usual one. */
export const CLOCKS: Record<Tempo, Clock[]> = {
  live: [
    { ask_seconds: 60, bank_seconds: 300 },
    { ask_seconds: 20, bank_seconds: 120 },
    { ask_seconds: 180, bank_seconds: 900 },
  ],
  untimed: [],
  days: [1, 2, 3, 7, 14].map((days) => ({ ask_seconds: days * DAY, bank_seconds: 0 })),
};

/** `undefined` leaves the choice to the server. */
export const PACES = { usual: undefined, quick: 200, instant: 0 };

/** The server's limit, in characters. */
export const LONGEST_CODE = 64;

/** Followed by a name, it is a seat for somebody else at this screen. */
export const NEIGHBOUR = 'me:';

const USUAL_SEATS = 4;

export const spareSeat = ({ bots }: GameInfo): SeatSpec => (bots[0] ? `bot:${bots[0]}` : 'open');

export function usualSeats(game: GameInfo, others = spareSeat(game)): SeatSpec[] {
  const count = Math.max(game.min_seats, Math.min(USUAL_SEATS, game.max_seats));
  return ['me', ...Array<SeatSpec>(count - 1).fill(others)];
}
