// A folder here that is named for a game's id holds the editor of that game's boards.

import type { Component } from 'svelte';
import type { GameEditorProps } from './interface';

type GameEditor = Component<GameEditorProps, object, 'selected'>;

const editors = import.meta.glob<GameEditor>('./*/Editor.svelte', { import: 'default' });

export const hasEditor = (game: string): boolean => `./${game}/Editor.svelte` in editors;

export const loadEditor = (game: string): Promise<GameEditor> | undefined =>
  editors[`./${game}/Editor.svelte`]?.();
