import type { GameView } from '../table';
import Help from './Help.svelte';
import { describe, explain } from './sentences';
import type { Tycoon } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default {
  name: text.name,
  Table,
  showsAllAlike: true,
  Help,
  describe,
  explain,
  chart: { title: text.chart, values: (view) => view.net_worth },
  dice: (event) => (event.type === 'threw' ? event.dice : []),
} satisfies GameView<Tycoon>;
