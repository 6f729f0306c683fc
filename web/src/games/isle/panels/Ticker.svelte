<script lang="ts">
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Quote from './Quote.svelte';

  const { table, open }: { table: IsleTable; open: Open } = $props();
</script>

<button class="card" onclick={() => open({ kind: 'market' })}>
  <b>{text.market.title}</b>
  {#each table.view.stocks as stock (stock.company)}<Quote {stock} />{/each}
</button>

<style>
  button {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: 0.25rem 1.5rem;
    padding: 0.5rem 0.6rem;
    box-shadow: none;
    font-size: 0.875rem;
    text-align: left;
  }

  b {
    grid-column: 1 / -1;
    font: 600 1rem var(--display);
  }
</style>
