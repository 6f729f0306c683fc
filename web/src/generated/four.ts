// Generated from the Rust types by scripts/types. Do not edit.

export type Command = {
  column: number;
  type: 'drop';
};
export type Event =
  | {
      column: number;
      row: number;
      seat: Seat;
      type: 'dropped';
    }
  | {
      seat: Seat;
      type: 'resigned';
    }
  | {
      seat: Seat;
      type: 'took_back';
    };
/**
 * A place at the table, counted from 0.
 */
export type Seat = number;

export interface Definitions {
  Command?: Command;
  Event?: Event;
  Seat?: Seat;
  View?: View;
}
export interface View {
  /**
   * Seven lists of seats, bottom first.
   */
  columns: Seat[][];
  /**
   * The column and row of each disc that won.
   */
  line: [number, number][];
}
