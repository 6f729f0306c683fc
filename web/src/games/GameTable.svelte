<!-- @component A game's table. Without a view it is the generic one, where a seat can still act. -->
<script lang="ts">
  import type { GameView, TableProps } from './table';

  const { game, ...props }: TableProps & { game: GameView } = $props();
</script>

{#if props.table.viewFailed}
  {#await import('./generic/Table.svelte') then { default: Generic }}<Generic {...props} />{/await}
{:else}
  <game.Table {...props} />
{/if}
