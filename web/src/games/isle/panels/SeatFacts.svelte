<!-- @component A player's cash, and as many of their conditions as there is room for. -->
<script lang="ts">
  import type { Seat, View } from '../../../generated/isle';
  import { number } from '../../../text/language';
  import { text } from '../text';
  import { conditionsOf } from './conditions';
  import Figure from './Figure.svelte';

  const { view, seat }: { view: View; seat: Seat } = $props();
  const player = $derived(view.players[seat]);
</script>

{#if player && !player.out}
  <span>
    <b>{number(player.cash)}</b>
    {#each conditionsOf(view, seat) as { piece, left } (piece)}
      <Figure icon={piece} label={text.names[piece]} value={left} />
    {/each}
  </span>
{/if}

<style>
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    height: 1.25em;
    overflow: hidden;
  }

  b {
    font: 600 1em/1.25 var(--display);
    letter-spacing: -0.02em;
  }
</style>
