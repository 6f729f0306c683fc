import type { SeatInfo } from '../generated/protocol';
import { text } from '../text';

/** What the server calls a player who has been deleted. */
export const DELETED = 'Deleted player';

/** A name for each seat. Namesakes are numbered, so that a sentence can tell them apart. */
export function seatNames(seats: readonly SeatInfo[]): string[] {
  const names = seats.map(({ name, bot }) => {
    if (bot) return text.seat.botName(name ?? bot);
    return name === DELETED ? text.seat.deleted : name;
  });
  return names.map((name, seat) => {
    if (name === null) return text.seat.open;
    const namesakes = names.flatMap((other, at) => (other === name ? [at] : []));
    return namesakes.length > 1 ? text.seat.numbered(name, namesakes.indexOf(seat) + 1) : name;
  });
}
