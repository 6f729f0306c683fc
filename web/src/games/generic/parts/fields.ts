// Reads the fields of a part's JSON. What does not fit throws `Malformed`.

import { isColour } from '../art/paint';
import { isFields, isSeat } from '../json';
import { figure, isWords, say, type Company } from '../words';

export class Malformed extends Error {}

export function expect<T>(it: unknown, fits: (it: unknown) => it is T): T {
  if (fits(it)) return it;
  throw new Malformed();
}

/** Lua cannot tell an empty list from an empty object, and has `false` for a hole in a list. */
export const isAbsent = (it: unknown): boolean =>
  it == null || it === false || (typeof it === 'object' && !Object.keys(it).length);

export const optional = <T>(it: unknown, read: (it: unknown) => T): T | undefined =>
  isAbsent(it) ? undefined : read(it);

export const isNumber = (it: unknown): it is number => typeof it === 'number';
export const isString = (it: unknown): it is string => typeof it === 'string';
export const isList = (it: unknown): it is unknown[] => Array.isArray(it);
export const isSayable = (it: unknown) => typeof it === 'string' || isWords(it);

export const numberOf = (it: unknown) => optional(it, () => expect(it, isNumber));
export const stringOf = (it: unknown) => optional(it, () => expect(it, isString));
export const colourOf = (it: unknown) => optional(it, () => expect(it, isColour));
export const listOf = (it: unknown) => optional(it, () => expect(it, isList)) ?? [];

/** The items of a list that are there, if there are no more than `most`. */
export function presentIn(list: unknown, most: number): unknown[] {
  const items = listOf(list).filter((it) => !isAbsent(it));
  if (items.length > most) throw new Malformed();
  return items;
}

/** It, if it is one of `known`. */
export const oneOf = <T>(it: unknown, known: readonly T[]): T | undefined =>
  known.find((each) => each === it);

/** A space's name or a piece's id, which may be written as a number. */
export const placeOf = (it: unknown): string | undefined =>
  isString(it) || isNumber(it) ? String(it) : undefined;

export const seatOf = (company: Company, it: unknown) =>
  optional(it, () => expect(it, (seat) => isSeat('seat', seat, company.seats.length)));

export const wordsOf = (company: Company, it: unknown) =>
  optional(it, () => (isNumber(it) ? figure(it) : say(company, expect(it, isSayable))));

/** The same for commands that are equal, whatever the order of their keys. */
export const commandKey = (command: unknown): string =>
  JSON.stringify(command, (_, it: unknown) =>
    isFields(it) ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it,
  );

export const keyOf = (it: unknown) => (it === undefined ? undefined : commandKey(it));
