// A catalogue is an object of whole sentences; those with blanks are functions. English sets the
// type, so a language added here does not compile until every catalogue has all of it.

const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

export const language: Language =
  (globalThis.navigator?.languages ?? [])
    .map((tag) => LANGUAGES.find((known) => known === tag.split('-')[0]))
    .find(Boolean) ?? 'en';

export function localise<Catalogue>(catalogues: Record<Language, Catalogue>): Catalogue {
  return catalogues[language];
}

export const number = new Intl.NumberFormat(language).format;

const conjunction = new Intl.ListFormat(language);

export const list = (items: string[]): string => conjunction.format(items);
