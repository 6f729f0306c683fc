<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import { effectOf, playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Tile from './Tile.svelte';

  const { table }: { table: IsleTable } = $props();
  const words = text.shop;

  const { ask, board, view } = $derived(table);
  const points = $derived(playerOf(table)?.points ?? 0);
  const wares = $derived([
    ...view.offer.map((piece) => ({
      piece,
      isCard: true,
      price: board.figures.card_points,
      command: choicesOf(ask, 'buy_card').find(({ card }) => card === piece),
    })),
    ...board.tools.map(([piece, price]) => ({
      piece,
      isCard: false,
      price,
      command: choicesOf(ask, 'buy_tool').find(({ tool }) => tool === piece),
    })),
  ]);
  let place = $state(-1);
  const ware = $derived(wares[place]);
</script>

<h2>{words.title(points)}</h2>
<div class="wares" role="group" aria-label={words.wares}>
  {#each wares as { piece, isCard, price, command }, nth (nth)}
    <Tile
      {piece}
      {isCard}
      {price}
      ready={!!command}
      pressed={nth === place}
      title={effectOf(board, piece)}
      onclick={() => (place = nth === place ? -1 : nth)}
    />
  {/each}
</div>
<p class="hint" role="status">
  {ware ? effectOf(board, ware.piece) : words.hint}
  {#if ware && !ware.command}<b>{ware.price > points ? words.short : words.full}</b>{/if}
</p>
<div class="actions">
  {#if ware?.command}
    <Answer {table} command={ware.command} main>
      {words.buy(text.names[ware.piece], ware.price)}
    </Answer>
  {/if}
  <Answer {table} command={{ type: 'pass' }} main={!ware?.command}>{words.leave}</Answer>
</div>

<style>
  .wares {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
  }

  p {
    min-height: 2.8em;
  }
</style>
