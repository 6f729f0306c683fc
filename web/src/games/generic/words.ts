// Any JSON in words: the game's own where it has them, and else its keys made readable.

import type { ApiError } from '../../generated/protocol';
import { list, number } from '../../text/language';
import type { Line, Table } from '../table';
import { split } from './commands';
import { child, isEmpty, isFields, isSeat, type Fields } from './json';
import { text } from './text';

/** Who is playing, and in what words. */
export type Company = Pick<Table, 'seats' | 'name' | 'translate'>;

/** A sentence, and beside it what fills its blanks. */
export type Words = Fields & { text: string };

export const isWords = (it: unknown): it is Words => isFields(it) && typeof it.text === 'string';

const BLANK = /\{([^{}\s]+)\}/g;

const hasBlanks = (words: string) => words.search(BLANK) >= 0;

export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const figure = (it: number): string => (Number.isInteger(it) ? number(it) : String(it));

function readable(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return Object.hasOwn(text.glossary, words) ? (text.glossary[words] ?? words) : words;
}

/** A key's translation, unless that is a sentence with blanks. */
function plain(company: Company, key: string): string | undefined {
  const words = company.translate(key);
  return words === undefined || hasBlanks(words) ? undefined : words;
}

const term = (company: Company, key: string) => plain(company, key) ?? readable(key);

/** Untranslated, `net_worth` and `netWorth` become "Net worth", and `give.cash` "Give: cash". */
export function humanise(company: Company, key: string): string {
  const steps = key.split('.').map((it) => term(company, it));
  return capital(plain(company, key) ?? steps.join(text.colon));
}

function filling(company: Company, value: unknown, key: string): string {
  if (isSeat(key, value, company.seats.length)) return company.name(value);
  if (typeof value === 'string' || isWords(value)) return say(company, value);
  if (!Array.isArray(value) || !value.length) return phrase(company, value);
  return list(value.map((it) => filling(company, it, key)));
}

/** What fills a blank is not searched for blanks, so a player's name stays as it is. */
const fill = (company: Company, sentence: string, fields: Fields): string =>
  sentence.replace(BLANK, (blank, key: string) =>
    Object.hasOwn(fields, key) ? filling(company, fields[key], key) : blank,
  );

/** Translates words as a whole, and then fills their blanks. */
export function say(company: Company, words: string | Words): string {
  const { text: english, ...fields } = typeof words === 'string' ? { text: words } : words;
  return fill(company, company.translate(english) ?? english, fields);
}

/** A value on one line. `key` is what it was found under. */
export function phrase(company: Company, value: unknown, key = '', nested = false): string {
  if (isSeat(key, value, company.seats.length)) return company.name(value);
  if (typeof value === 'number') return figure(value);
  if (typeof value === 'boolean') return value ? text.yes : text.no;
  if (typeof value === 'string') {
    return plain(company, value) ?? (/^[a-z]+(_[a-z]+)*$/.test(value) ? readable(value) : value);
  }
  if (isEmpty(value)) return text.nothing;
  const parts = isFields(value)
    ? Object.entries(value)
        .filter(([, it]) => !isEmpty(it))
        .map(([name, it]) => `${term(company, name)} ${phrase(company, it, name, true)}`)
    : (value as unknown[]).map((it) => phrase(company, it, key, true));
  const joined = parts.join(text.comma) || text.nothing;
  return nested && (isFields(value) || parts.length > 1) ? `(${joined})` : joined;
}

/** What a command or an event has besides its type; empty if nothing. */
export function details(company: Company, rest: unknown): string {
  const bare = isFields(rest) ? Object.values(rest).every(isEmpty) : rest === undefined;
  return bare ? '' : phrase(company, rest);
}

/** The sentence that the game has for this type of command or event, filled from its fields. */
function worded(company: Company, it: unknown): string | undefined {
  const { type } = split(it);
  const sentence = type === null ? undefined : company.translate(type);
  return sentence && hasBlanks(sentence) ? fill(company, sentence, it as Fields) : undefined;
}

/** A command in full, and for use under a heading that gives its type. `kind` is its ask's. */
export function labels(
  company: Company,
  command: unknown,
  kind?: string,
): { full: string; short: string } {
  const numbered = typeof command === 'number' && kind && company.translate(`${kind}.choice`);
  const own = numbered ? fill(company, numbered, { value: command }) : worded(company, command);
  if (own) return { full: own, short: own };
  const seat = isFields(command) && Object.keys(command).length === 1 && command.seat;
  if (isSeat('seat', seat, company.seats.length)) {
    return { full: company.name(seat), short: company.name(seat) };
  }
  const { type, rest } = split(command);
  const more = details(company, rest);
  const pieces = [type && term(company, type), more].filter(Boolean);
  const full = capital(pieces.join(text.colon)) || text.send;
  return { full, short: capital(more) || full };
}

/** Whether the game's own sentence for a command makes a heading of its type needless. */
export const isWorded = (company: Company, command: unknown): boolean => !!worded(company, command);

export function describe(company: Company, event: unknown): Line {
  const given = child(event, 'seat');
  const seat = isSeat('seat', given, company.seats.length) ? given : undefined;
  if (split(event).type === 'taken_back' && seat !== undefined && !worded(company, event)) {
    return { seat, words: text.tookBack(company.name(seat)) };
  }
  const own = isWords(event) ? say(company, event) : worded(company, event);
  if (own !== undefined) return { seat, words: own };
  if (seat === undefined) {
    const { full } = labels(company, event);
    return { words: /[.!?。！？]$/.test(full) ? full : text.happened(full) };
  }
  const { full } = labels(company, { ...(event as Fields), seat: undefined });
  return { seat, words: text.happenedTo(company.name(seat), full) };
}

/** What an ask of this kind says, with its blanks filled. */
export function promptOf(company: Company, kind: string, values?: Fields | null): string {
  const sentence = values && company.translate(kind);
  return sentence ? capital(fill(company, sentence, values)) : humanise(company, kind);
}

/** A refusal with blanks has its sentence, unfilled, as the parameter `text`. */
export function explain({ message, params }: ApiError, company: Company): string | undefined {
  if (isWords(params)) return capital(say(company, params));
  const sentence = company.translate(message);
  return sentence && capital(fill(company, sentence, params ?? {}));
}
