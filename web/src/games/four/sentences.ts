import type { Event } from '../../generated/four';
import type { ApiError } from '../../generated/protocol';
import type { Line, Table } from '../table';
import type { Four } from './shapes';
import { text } from './text';

export function describe(table: Table<Four>, event: Event): Line | null {
  const { seat } = event;
  const name = table.name(seat);
  if (event.type === 'took_back') return { seat, words: text.tookBack(name) };
  return event.type === 'dropped' ? { seat, words: text.dropped(name, event.column + 1) } : null;
}

export function explain({ key, params }: ApiError): string | undefined {
  if (key === 'column_full') return text.full(Number(params?.column) + 1);
  return key === 'no_such_column' ? text.noSuchColumn : undefined;
}
