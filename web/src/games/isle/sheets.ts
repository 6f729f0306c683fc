import type { Seat, Square } from '../../generated/isle';

/** A dialog over the table. */
export type Sheet =
  | { kind: 'square'; square: Square }
  | { kind: 'player'; seat: Seat }
  | { kind: 'market' }
  | { kind: 'island' }
  | { kind: 'guide' };

export type Open = (sheet: Sheet | null) => void;
