import type { GameView } from '../table';
import { explain } from './sentences';
import type { Tycoon } from './shapes';
import Table from './Table.svelte';
import { text } from './text';

export default { name: text.name, Table, explain } satisfies GameView<Tycoon>;
