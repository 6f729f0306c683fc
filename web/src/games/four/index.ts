import type { GameView } from '../table';
import type { Four } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default { name: text.name, Table } satisfies GameView<Four>;
