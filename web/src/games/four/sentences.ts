import type { Event } from '../../generated/four';
import type { Line, Table } from '../table';
import type { Four } from './shapes';
import { text } from './text';

export function describe(table: Table<Four>, event: Event): Line {
  const { seat } = event;
  const name = table.name(seat);
  const words =
    event.type === 'dropped' ? text.dropped(name, event.column + 1) : text.resigned(name);
  return { seat, words };
}
