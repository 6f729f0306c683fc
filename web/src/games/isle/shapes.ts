import type { Board, Command, Event, View } from '../../generated/isle';
import type { Table } from '../table';

export interface Isle {
  view: View;
  command: Command;
  event: Event;
  board: Board;
}

export type IsleTable = Table<Isle>;
