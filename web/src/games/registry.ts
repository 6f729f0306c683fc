// A folder here that is named for a game's id is that game's view: its `index.ts` is loaded when a
// match needs it, its `emblem.svg` stands for it in lists, and its `cover.svg` on the shelf. A
// `Preview.svelte` anywhere in it draws a board for the new-match form, and is loaded apart.

import type { Component } from 'svelte';
import { address } from '../app/address';
import { router } from '../app/router.svelte';
import type { GameInfo } from '../generated/protocol';
import { pictureOf } from '../text/game';
import type { GameView } from './table';

export type Preview = Component<{ board: unknown }>;

const previews = import.meta.glob<Preview>('./*/**/Preview.svelte', { import: 'default' });
const views = import.meta.glob<GameView>('./*/index.ts', { import: 'default' });
const emblems = import.meta.glob<string>('./*/emblem.svg', { import: 'default', eager: true });
const covers = import.meta.glob<string>('./*/cover.svg', { import: 'default', eager: true });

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

export type Pictured = Pick<GameInfo, 'id'> & Partial<GameInfo>;

/** A match's copy of a game brings its pictures with it. The list of games only names them. */
function addressOf(game: Pictured, name: string | null | undefined): string | undefined {
  if (!name) return undefined;
  const path = [game.id, 'pictures', ...name.split('/')].map(encodeURIComponent).join('/');
  return pictureOf(game, name) ?? address(`api/games/${path}?v=${game.source_sha256 ?? ''}`);
}

/** These two are addresses for an `<img>`, in which an author's SVG can run nothing. */
export const emblemOf = (game: Pictured): string | undefined =>
  addressOf(game, game.icon) ?? emblems[`./${game.id}/emblem.svg`];

export const coverOf = (game: Pictured): string | undefined =>
  addressOf(game, game.cover) ?? covers[`./${game.id}/cover.svg`];
