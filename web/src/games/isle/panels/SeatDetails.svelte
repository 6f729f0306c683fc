<!-- @component What a player has besides cash. -->
<script lang="ts">
  import type { Seat, View } from '../../../generated/isle';
  import { number } from '../../../text/language';
  import { plotsOf } from '../facts';
  import { text } from '../text';
  import Figure from './Figure.svelte';

  const { view, seat }: { view: View; seat: Seat } = $props();
  const words = text.players;
  const player = $derived(view.players[seat]);
</script>

{#if player && !player.out}
  <span class="details">
    <Figure icon="bank" label={words.savings} value={player.savings} />
    <Figure icon="points" label={words.points} value={player.points} />
    <Figure icon="card" label={words.cards} value={view.hand_sizes[seat]} />
    <Figure icon="plot" label={words.land} value={plotsOf(view, seat).length} />
    <span>{words.worth} {number(view.worth[seat] ?? 0)}</span>
  </span>
{/if}

<style>
  .details {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.45rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
