import type { SeatInfo } from '../generated/protocol';
import { text } from '../text';

/** A name for each seat. Namesakes are numbered, so that a sentence can tell them apart. */
export function seatNames(seats: readonly SeatInfo[]): string[] {
  const names = seats.map(({ name, bot }) => (bot ? text.seat.botName(name ?? bot) : name));
  return names.map((name, seat) => {
    if (name === null) return text.seat.open;
    const namesakes = names.flatMap((other, at) => (other === name ? [at] : []));
    return namesakes.length > 1 ? text.seat.numbered(name, namesakes.indexOf(seat) + 1) : name;
  });
}
