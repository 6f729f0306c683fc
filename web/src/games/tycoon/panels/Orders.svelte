<!-- @component The viewer's orders for a deed of theirs. Each has its own place, allowed or not. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import { deedOf, saleOf, squareName } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Act from './Act.svelte';

  const { table, square }: { table: TycoonTable; square: Square } = $props();
  const words = text.deed;

  const title = $derived(table.board.titles[square]);
  const sale = $derived(saleOf(table.board, table.view, square));
</script>

{#snippet order(type: 'build' | 'sell' | 'mortgage' | 'unmortgage', label: string, detail: string)}
  <Act {table} command={{ type, square }} {label} {detail} />
{/snippet}

{#if title && deedOf(table.view, square)?.owner === table.seat}
  <div role="group" aria-label={squareName(table.board, square)}>
    {#if title.house_cost}
      {@render order('build', words.build, words.costs(title.house_cost))}
      {@render order('sell', words.sell(sale.levels), words.brings(sale.amount))}
    {:else}
      <span></span><span></span>
    {/if}
    {@render order('mortgage', words.mortgage, words.brings(title.mortgage))}
    {@render order('unmortgage', words.unmortgage, words.costs(title.lift_cost))}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr)) minmax(0, 1.25fr) minmax(0, 1fr);
    gap: 0.25rem;
  }

  div > :global(.button) {
    min-height: 2.5rem;
    padding: 0;
    font-size: 0.8rem;
  }
</style>
