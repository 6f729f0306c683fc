// Any JSON in words.

import { number } from '../../text/language';
import type { Line, Table } from '../table';
import { split } from './commands';
import { child, isEmpty, isFields, isSeat } from './json';
import { text } from './text';

/** Who is playing. */
export type Company = Pick<Table, 'seats' | 'name'>;

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

function term(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return Object.hasOwn(text.glossary, words) ? (text.glossary[words] ?? words) : words;
}

/** `net_worth` and `netWorth` become "Net worth", and `give.cash` "Give: cash". */
export const humanise = (key: string): string => capital(key.split('.').map(term).join(text.colon));

/** A value on one line. `key` is what it was found under. */
export function phrase(company: Company, value: unknown, key = '', nested = false): string {
  if (isSeat(key, value, company.seats.length)) return company.name(value);
  if (typeof value === 'number') return Number.isInteger(value) ? number(value) : String(value);
  if (typeof value === 'boolean') return value ? text.yes : text.no;
  if (typeof value === 'string') return /^[a-z]+(_[a-z]+)*$/.test(value) ? term(value) : value;
  if (isEmpty(value)) return text.nothing;
  const parts = isFields(value)
    ? Object.entries(value)
        .filter(([, it]) => !isEmpty(it))
        .map(([name, it]) => `${term(name)} ${phrase(company, it, name, true)}`)
    : (value as unknown[]).map((it) => phrase(company, it, key, true));
  const joined = parts.join(text.comma) || text.nothing;
  return nested && (isFields(value) || parts.length > 1) ? `(${joined})` : joined;
}

/** What a command or an event has besides its type; empty if nothing. */
export function details(company: Company, rest: unknown): string {
  const bare = isFields(rest) ? Object.values(rest).every(isEmpty) : rest === undefined;
  return bare ? '' : phrase(company, rest);
}

/** A command in full, and for use under a heading that gives its type. */
export function labels(company: Company, command: unknown): { full: string; short: string } {
  const { type, rest } = split(command);
  const more = details(company, rest);
  const full = capital([type && term(type), more].filter(Boolean).join(text.colon)) || text.send;
  return { full, short: capital(more) || full };
}

export function describe(company: Company, event: unknown): Line {
  const seat = child(event, 'seat');
  if (!isFields(event) || !isSeat('seat', seat, company.seats.length)) {
    return { words: text.happened(labels(company, event).full) };
  }
  const { full } = labels(company, { ...event, seat: undefined });
  return { seat, words: text.happenedTo(company.name(seat), full) };
}
