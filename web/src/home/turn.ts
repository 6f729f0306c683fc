import type { Summary } from '../generated/protocol';

export const isTurnOf = (player: string | undefined, match: Summary): boolean =>
  match.status === 'playing' &&
  !match.paused &&
  match.waiting.some((seat) => match.seats[seat]?.player === player);
