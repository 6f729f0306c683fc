<script lang="ts">
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Centre from './Centre.svelte';
  import Space from './Space.svelte';
  import Tokens from './Tokens.svelte';

  const { table, open }: { table: TycoonTable; open: Open } = $props();

  const squares = $derived(table.board.squares.length);
</script>

<section aria-label={text.board.label}>
  <Centre {table} />
  {#each { length: squares }, square (square)}
    <Space {table} {square} onclick={() => open({ kind: 'deed', square })} />
  {/each}
  <Tokens view={table.view} {squares} />
</section>

<style>
  section {
    --tile: #fffaed;
    --grout: #a99c7e;
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    overflow: hidden;
    border: clamp(2px, 0.4vw, 6px) solid #21464f;
    border-radius: 0.9rem;
    box-shadow: var(--shadow);
    isolation: isolate;
  }

  @media (prefers-color-scheme: dark) {
    section {
      --tile: #1f333d;
      --grout: #526a75;
      border-color: #8a7346;
    }
  }
</style>
