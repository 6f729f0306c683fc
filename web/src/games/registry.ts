// A folder here that is named for a game's id is that game's view: its `index.ts` is loaded when a
// match needs it, and its `emblem.svg` stands for it in lists. A `Preview.svelte` anywhere in it
// draws a board for the new-match form, and is loaded apart from the rest.

import type { Component } from 'svelte';
import { router } from '../app/router.svelte';
import type { GameInfo } from '../generated/protocol';
import logo from '../ui/rondel.svg';
import type { GameView } from './table';

export type Preview = Component<{ board: unknown }>;

const previews = import.meta.glob<Preview>('./*/**/Preview.svelte', { import: 'default' });
const views = import.meta.glob<GameView>('./*/index.ts', { import: 'default' });
const emblems = import.meta.glob<string>('./*/emblem.svg', { import: 'default', eager: true });

/** A game without a folder gets the generic view, as does any with `?view=generic`. */
export async function loadView(
  game: string,
  info: GameInfo | Promise<GameInfo>,
): Promise<GameView> {
  const own = router.query.view === 'generic' ? undefined : views[`./${game}/index.ts`];
  return own ? own() : (await import('./generic/view')).genericView(await info);
}

export const hasView = (game: string): boolean => `./${game}/index.ts` in views;

export const loadPreview = (game: string): Promise<Preview> | undefined =>
  Object.entries(previews).find(([path]) => path.startsWith(`./${game}/`))?.[1]();

export const emblemOf = (game: string): string => emblems[`./${game}/emblem.svg`] ?? logo;
