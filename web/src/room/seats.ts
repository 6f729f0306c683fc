import type { SeatInfo } from '../generated/protocol';

export const isOpen = ({ player, bot }: SeatInfo): boolean => !player && !bot;

/** Open to anyone. */
export const isFree = (seat: SeatInfo): boolean => isOpen(seat) && !seat.kept_for;
