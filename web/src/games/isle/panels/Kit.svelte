<!-- @component The viewer's purse, hand of cards and bag of tools. -->
<script lang="ts">
  import type { Card, Tool, View } from '../../../generated/isle';
  import { effectOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Figure from './Figure.svelte';
  import { usesOf } from './options';
  import Tile from './Tile.svelte';

  const { table, view, desk }: { table: IsleTable; view: View; desk: Desk } = $props();
  const words = text.kit;

  const player = $derived(view.players[table.seat ?? -1]);
  const [cards, tools] = $derived([view.hand ?? [], player?.tools ?? []]);

  /** The room that a tile with its name needs. With less, cards and tools each get a row of pictures. */
  const TILE_PX = 50;
  let width = $state(Infinity);
  const placesFor = (pieces: string[]) => new Set(pieces).size || 1;
  const crowded = $derived((placesFor(cards) + placesFor(tools)) * TILE_PX > width);
</script>

{#snippet tiles(pieces: (Card | Tool)[], isCard: boolean, none: string)}
  {#each pieces.filter((it, nth) => pieces.indexOf(it) === nth) as piece (piece)}
    <Tile
      {piece}
      {isCard}
      small={crowded}
      ready={usesOf(table, piece).length > 0}
      pressed={desk.held === piece}
      copies={pieces.filter((it) => it === piece).length}
      title={effectOf(table.board, piece)}
      onclick={() => (desk.held = desk.held === piece ? null : piece)}
    />
  {:else}
    <p class="hint">{none}</p>
  {/each}
{/snippet}

<section class="card" aria-label={words.label}>
  <div class="purse">
    <Figure icon="coin" label={text.players.cash} value={player?.cash} />
    <Figure icon="bank" label={text.players.savings} value={player?.savings} />
    <Figure icon="points" label={text.players.points} value={player?.points} />
  </div>
  <div class={['pieces', { crowded }]} bind:clientWidth={width}>
    <div>{@render tiles(cards, true, words.noCards)}</div>
    <div>{@render tiles(tools, false, words.noTools)}</div>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0 0 0 0.5rem;
    box-shadow: none;
  }

  .purse {
    display: grid;
    flex: none;
    min-width: 3.4rem;
    font-size: 0.75rem;
    line-height: 1.3;
    font-weight: 600;
  }

  .pieces {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    height: 3.6rem;
    margin-right: 0.3rem;
  }

  .pieces > div {
    display: flex;
    gap: 2px;
    min-width: 0;
  }

  .crowded {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 2px;
  }

  p {
    font-size: 0.75rem;
    line-height: 1.1;
  }
</style>
