<script lang="ts">
  import Log from '../../match/Log.svelte';
  import { number } from '../../text/language';
  import type { TableProps } from '../table';
  import Board from './board/Board.svelte';
  import { Stage } from './motion/stage.svelte';
  import DeedSheet from './panels/DeedSheet.svelte';
  import Holdings from './panels/Holdings.svelte';
  import Offers from './panels/Offers.svelte';
  import Players from './panels/Players.svelte';
  import Prompt from './panels/Prompt.svelte';
  import TradeSheet from './panels/TradeSheet.svelte';
  import { describe } from './sentences';
  import type { Tycoon } from './shapes';
  import type { Sheet } from './sheets';

  const { table, outcome, talk }: TableProps<Tycoon> = $props();

  const stage = new Stage(() => table);
  const over = $derived(table.result !== null && !stage.suspense);
  const offers = $derived(table.result ? [] : table.view.offers);
  const received = $derived(offers.filter(({ to }) => to === table.seat));

  let sheet = $state.raw<Sheet | null>(null);

  function open(next: Sheet | null) {
    table.dismissProblem();
    sheet = next;
  }

  const onclose = () => open(null);
  const worth = (seat: number) => number(table.view.net_worth[seat] ?? 0);
</script>

<div class="frame">
  <div class="tycoon">
    <div class={['prompt card', { over }]}>
      {#if over}
        {@render outcome(worth)}
      {:else}
        <Prompt {table} {stage} {open} />
      {/if}
    </div>
    {#if received.length}
      <div class="received stack"><Offers {table} offers={received} {open} /></div>
    {/if}
    <div class="board"><Board {table} {stage} {open} /></div>
    <div class="players"><Players {table} {stage} {open} /></div>
    <div class="side">
      <Offers {table} offers={offers.filter((it) => !received.includes(it))} {open} />
      <div class="log"><Log events={stage.events} describe={(it) => describe(table, it)} /></div>
      {#if talk}<div class="talk">{@render talk()}</div>{/if}
    </div>
  </div>
</div>

{#if sheet?.kind === 'deed'}
  <DeedSheet {table} square={sheet.square} {open} {onclose} />
{:else if sheet?.kind === 'holdings'}
  <Holdings {table} seat={sheet.seat} {open} {onclose} />
{:else if sheet?.kind === 'trade'}
  <TradeSheet {table} answering={sheet.answering} partner={sheet.partner} {onclose} />
{/if}

<style>
  .tycoon {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    max-width: 48rem;
    margin: 0 auto;
    padding: 0 0.25rem 1rem;
  }

  .board {
    order: -1;
  }

  .prompt {
    padding: 0.75rem;
  }

  .side {
    display: contents;
  }

  .players,
  .talk {
    order: 1;
  }

  .log {
    order: 2;
  }

  @media (width < 64rem) {
    /* An offer lies on the harbour, where it cannot be missed and pushes nothing away. */
    .received {
      --board: min(100vw, 48rem);
      position: absolute;
      z-index: 1;
      inset: calc(var(--board) * 0.145) 14.5% auto;
      max-height: calc(var(--board) * 0.69);
      overflow-y: auto;
      border-radius: 0.9rem;
    }
  }

  /* The main action stays at hand above the chat and the log. */
  @media (width < 64rem) and (height >= 36rem) {
    .prompt:not(.over) {
      position: sticky;
      z-index: 2;
      top: 0.25rem;
    }
  }

  @media (width >= 64rem) {
    .frame {
      container-type: size;
    }

    .tycoon {
      --size: min(100cqh - 0.75rem, 100cqw - 30rem);
      display: grid;
      grid-template:
        'players board received' auto
        'players board side' minmax(0, 1fr) /
        minmax(0, 19rem) var(--size) minmax(0, 21rem);
      height: var(--size);
      justify-content: center;
      gap: 0 0.75rem;
      max-width: none;
      padding: 0 0.75rem;
    }

    .board {
      grid-area: board;
    }

    /* It floats on the harbour's water. */
    .prompt {
      z-index: 3;
      grid-area: board;
      place-self: end center;
      width: min(26rem, 68%);
      max-height: 68%;
      margin-bottom: calc(var(--size) * 0.16);
      padding: 1rem;
      overflow-y: auto;
    }

    .players {
      grid-area: players;
      overflow-y: auto;
    }

    .received {
      grid-area: received;
      max-height: calc(var(--size) / 2);
      margin-bottom: 0.75rem;
      overflow-y: auto;
    }

    .side {
      display: flex;
      flex-direction: column;
      grid-area: side;
      gap: 0.75rem;
      overflow-y: auto;
    }

    .log {
      --log-height: none;
      order: 0;
      display: grid;
      flex: 1 0 10rem;
      grid-template-rows: minmax(0, 1fr);
      min-height: 0;
    }
  }
</style>
