import type { Board, Command, Event, Space, Street, View } from '../../generated/isle';
import type { Table } from '../table';

export interface Isle {
  view: View;
  command: Command;
  event: Event;
  board: Board;
}

/** What a map's picture is drawn from. */
export interface Layout extends Pick<Board, 'objects'> {
  squares: Pick<Space, 'at' | 'kind' | 'street' | 'to'>[];
  streets: Pick<Street, 'name' | 'translations' | 'plots'>[];
}

/** What its plots show. */
export type Land = Pick<View, 'plots' | 'prices' | 'spells' | 'tolls'>;

export type IsleTable = Table<Isle>;
