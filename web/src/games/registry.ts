// A folder here that is named for a game's id is that game's view: its `index.ts` is loaded when a
// match needs it, and its `emblem.svg` stands for it in lists.

import logo from '../ui/rondel.svg';
import type { GameView } from './table';

const views = import.meta.glob<GameView>('./*/index.ts', { import: 'default' });
const emblems = import.meta.glob<string>('./*/emblem.svg', { import: 'default', eager: true });

export const loadView = async (game: string): Promise<GameView | undefined> =>
  views[`./${game}/index.ts`]?.();

export const emblemOf = (game: string): string => emblems[`./${game}/emblem.svg`] ?? logo;
