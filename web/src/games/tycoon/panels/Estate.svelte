<!-- @component A seat's deeds in miniature, and its net worth. -->
<script lang="ts">
  import type { Seat, View } from '../../../generated/tycoon';
  import { deedsOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Swatch from './Swatch.svelte';

  const { table, view, seat }: { table: TycoonTable; view: View; seat: Seat } = $props();
</script>

{#if !view.players[seat]?.out}
  <span class="estate">
    {#each deedsOf(view, seat) as { square } (square)}<Swatch {table} {square} />{/each}
    <span class="hint">{text.players.worth(view.net_worth[seat] ?? 0)}</span>
  </span>
{/if}

<style>
  .estate {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }

  .hint {
    margin-left: auto;
    font-size: 0.75rem;
  }
</style>
