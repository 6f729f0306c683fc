<script lang="ts">
  import { untrack } from 'svelte';
  import type { Card } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import { effectOf, playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Question from './Question.svelte';
  import Tile from './Tile.svelte';

  const { table }: { table: IsleTable } = $props();
  const words = text.shop;

  const { ask, board, view } = $derived(table);
  const points = $derived(playerOf(table)?.points ?? 0);
  /** The cards as they were first laid out. One that is sold keeps its place. */
  const shelf = untrack(() => view.offer);
  const copies = (cards: Card[], card: Card) => cards.filter((it) => it === card).length;
  const wares = $derived([
    ...shelf.map((piece, nth) => {
      const sold = copies(shelf.slice(nth), piece) > copies(view.offer, piece);
      const command = choicesOf(ask, 'buy_card').find(({ card }) => card === piece && !sold);
      return { piece, isCard: true, sold, price: board.figures.card_points, command };
    }),
    ...board.tools.map(([piece, price]) => ({
      piece,
      isCard: false,
      sold: false,
      price,
      command: choicesOf(ask, 'buy_tool').find(({ tool }) => tool === piece),
    })),
  ]);
  let place = $state(-1);
  const ware = $derived(wares[place]);
</script>

<Question title={ware ? undefined : words.title(points)}>
  <p class="hint" role="status">
    {#if !ware}
      {words.hint}
    {:else if ware.sold}
      {words.sold}
    {:else}
      <b>{text.names[ware.piece]}</b>
      {effectOf(board, ware.piece)}
    {/if}
  </p>
  {#snippet fields()}
    <div role="group" aria-label={words.wares}>
      {#each wares as { piece, isCard, price, command }, nth (nth)}
        <Tile
          {piece}
          {isCard}
          {price}
          ready={!!command}
          pressed={nth === place}
          title={effectOf(board, piece)}
          onclick={() => (place = nth)}
        />
      {/each}
    </div>
  {/snippet}
  {#snippet actions()}
    <Answer {table} command={{ type: 'pass' }} main={!ware?.command}>{words.leave}</Answer>
    <Answer {table} command={ware?.command} main={!!ware?.command}>
      {#if !ware || ware.sold}
        {words.choose}
      {:else if ware.command}
        {words.buy(text.names[ware.piece], ware.price)}
      {:else}
        {ware.price > points ? words.short : words.full}
      {/if}
    </Answer>
  {/snippet}
</Question>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
  }

  b {
    color: var(--ink);
  }
</style>
