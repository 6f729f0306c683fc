import type { Board, Command, Event, View } from '../../generated/tycoon';
import type { Table } from '../table';

export interface Tycoon {
  view: View;
  command: Command;
  event: Event;
  board: Board;
}

export type TycoonTable = Table<Tycoon>;

/** The level of a street with a hotel. */
export const HOTEL = 5;
