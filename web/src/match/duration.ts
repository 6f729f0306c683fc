import { text } from '../text';

/** With less than this left, bank included, a player is warned. */
export const LOW_MS = 10_000;

/** Time left, rounded up so that 0:00 means none. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return text.seat.days(Math.floor(hours / 24), hours % 24);
  if (hours >= 1) return text.seat.hours(hours, minutes % 60);
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
