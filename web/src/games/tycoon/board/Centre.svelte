<!-- @component The middle of the board: the harbour, the round, who is where, the dice and the card. -->
<script lang="ts">
  import Harbour from '../../../ui/Harbour.svelte';
  import Token from '../../../ui/Token.svelte';
  import Dice from '../../motion/Dice.svelte';
  import { boardName, placeOf } from '../lookup';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Drawn from './Drawn.svelte';
  import { DEPTH } from './layout';

  const { table, stage }: { table: TycoonTable; stage: Stage } = $props();
  const words = text.board;
  const RECENT = 60;

  const { board } = $derived(table);
  const { view, events, beat } = $derived(stage);
  const acting = $derived(beat.event);
  const over = $derived(table.result !== null && !stage.suspense);
  /** A card lies on the table until the next throw for a move. */
  const drawn = $derived.by(() => {
    const last = [...events.slice(-RECENT), acting].findLast(
      (it) => it?.type === 'drew' || (it?.type === 'threw' && !it.for_rent),
    );
    return last?.type === 'drew' ? last : undefined;
  });
  /** The mover, then the viewer. */
  const seats = $derived(
    table.seat === null || table.seat === view.turn ? [view.turn] : [view.turn, table.seat],
  );
</script>

<div class="centre" style:inset="{DEPTH}%">
  <Harbour />
  <div class="over">
    <p class={['town', { long: boardName(board).length > 14 }]}>{boardName(board)}</p>
    <p class={['facts', { spare: drawn }]}>
      <span>{words.round(view.round, view.max_rounds)}</span>
      {#if view.houses !== null && view.hotels !== null}
        <span class="stock">{words.stock(view.houses, view.hotels)}</span>
      {/if}
      {#if view.jackpot !== null}<span>{words.jackpot(view.jackpot)}</span>{/if}
    </p>
    {#if !over}
      <div class={['places', { spare: drawn }]}>
        {#each seats as seat, nth (nth)}
          {const player = $derived(view.players[seat])}
          {#if player && !player.out}
            <p class={['row', { mover: !nth }]}>
              <Token {seat} />
              <bdi class="clip">{seat === table.seat ? words.you : table.name(seat)}</bdi>
              <b class="clip">{placeOf(board, player)}</b>
            </p>
          {/if}
        {/each}
      </div>
      <div class="thrown">
        {#if view.dice}<Dice
            dice={view.dice}
            label={text.board.dice(...view.dice)}
            rolling={acting?.type === 'threw'}
          />{/if}
        {#if drawn}
          {#key drawn}
            <Drawn {board} id={drawn.card} seat={drawn.seat} turning={acting === drawn} />
          {/key}
        {/if}
      </div>
    {/if}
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

  .town.long {
    font-size: 3cqw;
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

  .places {
    --token: 1.45em;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.6cqw;
    width: 100%;
    margin-top: 1.2cqw;
    font-size: max(1.7cqw, 0.72rem);
  }

  .places p {
    gap: 0.4em;
    max-width: 100%;
    padding: 0.12em 0.8em 0.12em 0.15em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: 0 1px 3px #0003;
  }

  .places b {
    flex: none;
    max-width: 42cqw;
    padding-left: 0.45em;
    border-left: 1px solid var(--line);
  }

  .mover {
    font-size: 1.15em;
  }

  /* A small board keeps its room for the dice and the card. */
  @container (width < 21rem) {
    .town,
    .stock,
    .spare,
    .places bdi {
      display: none;
    }

    .places b {
      max-width: 52cqw;
      padding: 0;
      border: 0;
    }

    .mover {
      font-size: inherit;
    }

    .thrown {
      --die: 1.7rem;
      gap: 1cqw;
      padding: 0;
    }
  }
</style>
