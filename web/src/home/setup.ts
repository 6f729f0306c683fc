// The choices of the new-match form, and what they mean on the wire.

import { usualBot, type Level } from '../app/levels';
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

/** Followed by an account's name, it is a seat that is kept for that account. */
export const INVITEE = 'invite:';

export const isInvitee = (seat: SeatSpec): boolean => seat.startsWith(INVITEE);

/** There is a clock only if somebody far away could be kept waiting. An invitee may come at any hour. */
export const usualClock = (seats: SeatSpec[]): Clock | null =>
  CLOCKS[seats.some(isInvitee) ? 'days' : seats.includes('open') ? 'live' : 'untimed'][0] ?? null;

export const tempoOf = (clock: Clock | null): Tempo =>
  !clock ? 'untimed' : clock.ask_seconds < DAY ? 'live' : 'days';

/** `undefined` leaves the choice to the server. */
export const PACES = { usual: undefined, quick: 200, instant: 0 };

/** The server's limit, in characters. */
export const LONGEST_CODE = 64;

/** Followed by a name, it is a seat for somebody else at this screen. */
export const NEIGHBOUR = 'me:';

const USUAL_SEATS = 4;

export function spareSeat(game: GameInfo, level?: Level): SeatSpec {
  const bot = usualBot(game, level);
  return bot ? `bot:${bot}` : 'open';
}

/** Whom the form's player sits down with. */
export type Company = 'bots' | 'friends';

export const isBot = (seat: SeatSpec): boolean => seat.startsWith('bot:');

export const companyOf = (seats: SeatSpec[]): Company =>
  seats.filter((seat) => seat !== 'me').every(isBot) && seats.some(isBot) ? 'bots' : 'friends';

export function usualSeats(game: GameInfo, company: Company, level?: Level): SeatSpec[] {
  const count = Math.max(game.min_seats, Math.min(USUAL_SEATS, game.max_seats));
  return [
    'me',
    ...Array<SeatSpec>(count - 1).fill(company === 'bots' ? spareSeat(game, level) : 'open'),
  ];
}

/** The same number of seats, with the other company in all but the player's own. */
export function withCompany(
  seats: SeatSpec[],
  company: Company,
  game: GameInfo,
  level?: Level,
): SeatSpec[] {
  const [own, other] = [seats.indexOf('me'), company === 'bots' ? spareSeat(game, level) : 'open'];
  return seats.map((seat, nth) => (nth === own ? seat : other));
}

/**
 * Seats that were chosen for any game, as this one can have them. Bots give way first, then
 * friends, then those at this screen. Whoever is missing is of the company that is already there.
 */
export function fitSeats(wanted: SeatSpec[], game: GameInfo, level?: Level): SeatSpec[] {
  const isUnknown = (seat: SeatSpec) =>
    isBot(seat) && !game.bots.some((bot) => seat === `bot:${bot}`);
  const seats = wanted.map((seat) => (isUnknown(seat) ? spareSeat(game, level) : seat));
  while (seats.length > game.max_seats) {
    const spare = [seats.findLastIndex(isBot), seats.lastIndexOf('open')].find((it) => it >= 0);
    seats.splice(spare ?? -1, 1);
  }
  while (seats.length < game.min_seats)
    seats.push(seats.includes('open') ? 'open' : spareSeat(game, level));
  return seats;
}
