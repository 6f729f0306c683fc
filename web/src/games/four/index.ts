import type { Component } from 'svelte';
import type { GameView } from '../table';
import Help from './Help.svelte';
import { describe, explain } from './sentences';
import type { Four } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default {
  name: text.name,
  Table,
  Help: Help as Component,
  describe,
  explain,
} satisfies GameView<Four>;
