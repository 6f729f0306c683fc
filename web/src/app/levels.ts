// A bot's name is its level: a game that has two or more of these names offers them as a ladder.

import type { GameInfo } from '../generated/protocol';

/** Easiest first. */
const LEVELS = ['beginner', 'steady', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

type Bots = Pick<GameInfo, 'bots'>;

/** The game's levels, easiest first, or none if there is nothing to choose between. */
export function levelsOf({ bots }: Bots): Level[] {
  const levels = LEVELS.filter((level) => bots.includes(level));
  return levels.length > 1 ? levels : [];
}

/** The bot for a seat: of the wanted level, or else the medium one, or else the game's first. */
export function usualBot(game: Bots, wanted?: Level): string | undefined {
  const levels = levelsOf(game);
  const preferred = [wanted, 'steady'].map((name) => levels.find((level) => level === name));
  return preferred.find(Boolean) ?? game.bots[0];
}
