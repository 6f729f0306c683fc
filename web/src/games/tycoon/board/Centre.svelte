<!-- @component The middle of the board: the harbour, the round, the dice and this turn's card. -->
<script lang="ts">
  import Harbour from '../../../ui/Harbour.svelte';
  import { boardName, cardOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Dice from './Dice.svelte';
  import { DEPTH } from './layout';

  const { table }: { table: TycoonTable } = $props();
  const words = text.board;

  const { board, view, events } = $derived(table);
  const lastThrow = $derived(events.findLastIndex(({ type }) => type === 'threw'));
  const drawn = $derived(events.slice(lastThrow + 1).findLast((event) => event.type === 'drew'));
</script>

<div class="centre" style:inset="{DEPTH}%">
  <Harbour />
  <div class="over">
    <p class="town">{boardName(board)}</p>
    <p class="facts">
      <span>{words.round(view.round, view.max_rounds)}</span>
      {#if view.houses !== null && view.hotels !== null}
        <span>{words.stock(view.houses, view.hotels)}</span>
      {/if}
      {#if view.jackpot !== null}<span>{words.jackpot(view.jackpot)}</span>{/if}
    </p>
    <div class="thrown">
      {#if view.dice && !table.result}{#key lastThrow}<Dice dice={view.dice} />{/key}{/if}
      {#if drawn && !table.result}
        {const card = $derived(cardOf(board, drawn.card))}
        <p class="drawn card"><b>{card.deck}</b>{card.words}</p>
      {/if}
    </div>
  </div>
</div>

<style>
  .centre,
  .over {
    position: absolute;
  }

  .over {
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 2.5cqw;
    box-shadow:
      inset 0 0 0 1px var(--grout),
      inset 0 0 2cqw #0002;
    text-align: center;
  }

  .town {
    font: 650 5cqw/1.1 var(--display);
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1em;
    font-size: max(1.6cqw, 0.68rem);
  }

  .thrown {
    display: grid;
    flex: 1;
    place-content: end center;
    justify-items: center;
    gap: 2cqw;
    padding-bottom: 1cqw;
  }

  .drawn {
    max-width: 24rem;
    padding: 0.4rem 0.75rem;
    font-size: max(1.75cqw, 0.75rem);
    line-height: 1.25;
  }

  .drawn b {
    display: block;
    color: var(--accent);
    font-family: var(--display);
  }

  /* The prompt takes the water, so these go up to the sky. */
  @media (width >= 64rem) {
    .thrown {
      align-content: start;
      padding-top: 2cqw;
    }
  }
</style>
