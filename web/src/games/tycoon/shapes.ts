import type { Board, Command, Event, View } from '../../generated/tycoon';
import type { Table } from '../table';

export interface Tycoon {
  view: View;
  command: Command;
  event: Event;
  board: Board;
}

/** What a board's picture is drawn from. */
export type Layout = Pick<Board, 'squares' | 'decks'>;

export type TycoonTable = Table<Tycoon>;

/** The level of a street with a hotel. */
export const HOTEL = 5;
