import type { GameView } from '../table';
import Help from './Help.svelte';
import { loadParts } from './scripted/load.svelte';
import { describe, explain } from './sentences';
import type { Isle } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default {
  name: text.name,
  Table,
  Help,
  prepare: loadParts,
  describe,
  explain,
  chart: { title: text.chart, values: (view) => view.worth },
  dice: (event) => (event.type === 'rolled' ? event.dice : []),
} satisfies GameView<Isle>;
