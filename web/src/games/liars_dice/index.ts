import type { Component } from 'svelte';
import type { GameView } from '../table';
import Help from './Help.svelte';
import { describe, explain } from './sentences';
import type { LiarsDice } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default {
  name: text.name,
  Table,
  Help: Help as Component,
  describe,
  explain,
  chart: { title: text.chart, values: (view) => view.counts },
  // Every round ends with all its dice on show, in the order thrown.
  dice: (event) => ('hands' in event ? event.hands.flat() : []),
  showsDiceLate: true,
} satisfies GameView<LiarsDice>;
