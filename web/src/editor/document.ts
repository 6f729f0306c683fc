// A board as the server reads it: the file's tables, as JSON.

import { language } from '../text/language';

export interface Named {
  name: string;
  translations?: Record<string, string>;
}

/** What an edit returns if it has done something besides the obvious. */
export class Notice {
  constructor(readonly words: string) {}
}

export const shownName = ({ name, translations }: Named): string =>
  translations?.[language] ?? name;

/** The first of `make(1)`, `make(2)` and so on that is not taken. */
export function firstFree(taken: Iterable<string>, make: (nth: number) => string): string {
  const used = new Set(taken);
  for (let nth = 1; ; nth++) if (!used.has(make(nth))) return make(nth);
}

/** Removes every script, and the characters, which do nothing without theirs. */
export function removeScripts(table: object): void {
  Reflect.deleteProperty(table, 'script');
  Reflect.deleteProperty(table, 'characters');
  for (const [key, value] of Object.entries(table))
    if (key !== 'translations' && value && typeof value === 'object') removeScripts(value);
}
