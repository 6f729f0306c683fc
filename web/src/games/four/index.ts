import type { GameView } from '../table';
import { describe } from './sentences';
import type { Four } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default { name: text.name, Table, describe } satisfies GameView<Four>;
