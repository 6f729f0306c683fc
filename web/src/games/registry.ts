// A folder here that is named for a game's id is that game's view: its `index.ts` is loaded when a
// match needs it, and its `emblem.svg` stands for it in lists.

import { router } from '../app/router.svelte';
import logo from '../ui/rondel.svg';
import type { GameView } from './table';

const views = import.meta.glob<GameView>('./*/index.ts', { import: 'default' });
const emblems = import.meta.glob<string>('./*/emblem.svg', { import: 'default', eager: true });

/** A game without a folder gets the generic view, as does any with `?view=generic`. */
export async function loadView(game: string): Promise<GameView> {
  const own = router.query.view === 'generic' ? undefined : views[`./${game}/index.ts`];
  return own ? own() : (await import('./generic/view')).genericView(game);
}

export const emblemOf = (game: string): string => emblems[`./${game}/emblem.svg`] ?? logo;
