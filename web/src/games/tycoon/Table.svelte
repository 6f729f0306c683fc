<script lang="ts">
  import Log from '../../match/Log.svelte';
  import { number } from '../../text/language';
  import type { TableProps } from '../table';
  import Board from './board/Board.svelte';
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
    <div class="prompt card">
      {#if table.result}{@render outcome(worth)}{:else}<Prompt {table} {open} />{/if}
    </div>
    <div class="board"><Board {table} {open} /></div>
    <div class="players"><Players {table} {open} /></div>
    <div class="side">
      <Offers {table} {open} />
      {#if talk}<div class="talk">{@render talk()}</div>{/if}
      <div class="log"><Log events={table.events} describe={(it) => describe(table, it)} /></div>
    </div>
  </div>
</div>

{#if sheet?.kind === 'deed'}
  <DeedSheet {table} square={sheet.square} {onclose} />
{:else if sheet?.kind === 'holdings'}
  <Holdings {table} seat={sheet.seat} {onclose} />
{:else if sheet?.kind === 'trade'}
  <TradeSheet {table} answering={sheet.answering} {onclose} />
{/if}

<style>
  .tycoon {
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
  .talk,
  .log {
    order: 1;
  }

  @media (width >= 64rem) {
    .frame {
      container-type: size;
    }

    .tycoon {
      --size: min(100cqh - 0.75rem, 100cqw - 30rem);
      display: grid;
      grid-template:
        'players board side' var(--size) /
        minmax(0, 19rem) var(--size) minmax(0, 21rem);
      justify-content: center;
      gap: 0.75rem;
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

    .side {
      display: flex;
      flex-direction: column;
      grid-area: side;
      gap: 0.75rem;
      overflow-y: auto;
    }

    .log {
      --log-height: none;
      display: grid;
      flex: 1 0 10rem;
      grid-template-rows: minmax(0, 1fr);
      min-height: 0;
    }
  }
</style>
