import type { Summary } from '../generated/protocol';

export const isTurnOf = (player: string | undefined, match: Summary): boolean =>
  match.status === 'playing' &&
  !match.paused &&
  match.waiting.some((seat) => match.seats[seat]?.player === player);

export const isKeptFor = (player: string | undefined, match: Summary): boolean =>
  match.seats.some((seat) => seat.kept_for === player);
