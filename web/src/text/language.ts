// A catalogue is an object of whole sentences; those with blanks are functions. English sets the
// type, so a language added here does not compile until every catalogue has all of it.

import { recall, remember } from '../app/storage';
import type { BoardInfo } from '../generated/protocol';

/** Each language's tag, and what it calls itself. */
export const LANGUAGES = {
  en: { tag: 'en', name: 'English' },
  zh: { tag: 'zh-Hans', name: '中文' },
} as const;

export type Language = keyof typeof LANGUAGES;

const isLanguage = (it: unknown): it is Language =>
  typeof it === 'string' && Object.hasOwn(LANGUAGES, it);

/** The one chosen by hand, else the first of the browser's that there are catalogues for. */
export function pickLanguage(chosen: unknown, browserTags: readonly string[]): Language {
  const wanted = browserTags.map((tag) => tag.toLowerCase().split('-')[0]);
  return [chosen, ...wanted].find(isLanguage) ?? 'en';
}

export const language = pickLanguage(recall('language'), globalThis.navigator?.languages ?? []);

/** For `lang` attributes and `Intl`. */
export const languageTag = LANGUAGES[language].tag;

/** Catalogues are picked as their modules load, so this reloads the page. */
export function chooseLanguage(chosen: Language): void {
  remember('language', chosen);
  location.reload();
}

export function localise<Catalogue>(catalogues: Record<Language, Catalogue>): Catalogue {
  return catalogues[language];
}

/** A board's name in this language, if its file has that. */
export const translatedName = (named: Pick<BoardInfo, 'name' | 'translations'>): string =>
  named.translations[language] ?? named.name;

export const number = new Intl.NumberFormat(languageTag).format;

/** The date of a time in milliseconds since 1970. */
export const day = new Intl.DateTimeFormat(languageTag, { dateStyle: 'medium' }).format;

/** A change, with its sign. */
export const signed = (by: number): string => `${by < 0 ? '−' : '+'}${number(Math.abs(by))}`;

const conjunction = new Intl.ListFormat(languageTag);

export const list = (items: string[]): string => conjunction.format(items);
