<!-- @component A game's table. Without a view it is the generic one, where a seat can still act. -->
<script lang="ts">
  import { setSurroundings, type Surroundings } from '../shell/context';
  import type { Table } from './table';

  const { table, ...surroundings }: Surroundings & { table: Table } = $props();
  const { game } = $derived(surroundings);

  setSurroundings(() => surroundings);
</script>

{#if table.viewFailed}
  {#await import('./generic/Table.svelte') then { default: Generic }}<Generic {table} />{/await}
{:else}
  <game.Table {table} />
{/if}
