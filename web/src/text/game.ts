// The rules text, the translations and the pictures that a game brings with it.

import type { GameInfo } from '../generated/protocol';
import { language, languageTag } from './language';

type Texts = Partial<Pick<GameInfo, 'rules' | 'translations' | 'pictures'>>;

const RULES = 'rules';

/** A game's keys are its own, so `constructor` must not find what every object has. */
const own = <T>(table: Record<string, T> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function lookUp({ translations }: Texts, key: string): string | undefined {
  const within = (tag: string, it: string) => own(own(translations, tag), it);
  const local = (it: string) => within(languageTag, it) ?? within(language, it);
  const english = within('en', key);
  return local(key) ?? (english && (local(english) ?? english));
}

/** The game's words for `key` in this language, or else in its `en` table. */
export const translate = (game: Texts, key: string): string | undefined =>
  key === RULES ? undefined : lookUp(game, key);

export const rulesOf = (game: Texts): string | undefined =>
  lookUp(game, RULES) ?? game.rules ?? undefined;

/** A picture's name has A to Z in lower case, however the game writes it. */
export const pictureOf = (game: Texts, name: string): string | undefined =>
  own(
    game.pictures,
    name.replace(/[A-Z]/g, (it) => it.toLowerCase()),
  );
