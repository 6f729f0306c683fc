<script lang="ts">
  import Clock from '../../match/Clock.svelte';
  import Log from '../../match/Log.svelte';
  import { number } from '../../text/language';
  import type { TableProps } from '../table';
  import Map from './map/Map.svelte';
  import { Stage } from './motion/stage.svelte';
  import Calendar from './panels/Calendar.svelte';
  import { Desk } from './panels/desk.svelte';
  import IslandSheet from './panels/IslandSheet.svelte';
  import Kit from './panels/Kit.svelte';
  import MarketSheet from './panels/MarketSheet.svelte';
  import Players from './panels/Players.svelte';
  import PlayerSheet from './panels/PlayerSheet.svelte';
  import Prompt from './panels/Prompt.svelte';
  import SquareSheet from './panels/SquareSheet.svelte';
  import Ticker from './panels/Ticker.svelte';
  import { describe } from './sentences';
  import type { Isle } from './shapes';
  import type { Sheet } from './sheets';

  const { table, outcome, talk }: TableProps<Isle> = $props();

  const stage = new Stage(() => table);
  const desk = new Desk(() => table, stage);
  const over = $derived(table.result !== null && !stage.suspense);
  const deadline = $derived(table.seat === null ? null : table.deadline(table.seat));

  let sheet = $state.raw<Sheet | null>(null);

  function open(next: Sheet | null) {
    table.dismissProblem();
    sheet = next;
  }

  const onclose = () => open(null);
  const worth = (seat: number) => number(table.view.worth[seat] ?? 0);
</script>

<div class="isle">
  <div class="calendar"><Calendar {table} view={stage.view} {open} /></div>
  <div class="map">
    <Map
      {table}
      {stage}
      picks={desk.picks}
      highlights={desk.highlights}
      onpick={(square) => desk.pick(square)}
      oninspect={(square) => open({ kind: 'square', square })}
    />
  </div>
  {#if table.view.hand && !table.result && !table.seats[table.seat ?? -1]?.out}
    <div class="kit"><Kit {table} {stage} {desk} /></div>
  {/if}
  <div class={['prompt card', { over }]}>
    {#if over}
      {@render outcome(worth)}
    {:else}
      {#if deadline}<span class="clock"><Clock {deadline} /></span>{/if}
      <Prompt {table} {stage} {desk} {open} />
    {/if}
  </div>
  <div class="people">
    <Players {table} {stage} {open} />
    <Ticker {table} {open} />
  </div>
  <div class="side">
    <div class="log"><Log events={stage.events} describe={(it) => describe(table, it)} /></div>
    {#if talk}<div>{@render talk()}</div>{/if}
  </div>
</div>

{#if sheet?.kind === 'square'}
  <SquareSheet {table} square={sheet.square} {open} {onclose} />
{:else if sheet?.kind === 'player'}
  <PlayerSheet {table} seat={sheet.seat} {open} {onclose} />
{:else if sheet?.kind === 'market'}
  <MarketSheet {table} {onclose} />
{:else if sheet?.kind === 'island'}
  <IslandSheet {table} {onclose} />
{/if}

<style>
  .isle,
  .people,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }

  .isle {
    padding: 0 0.35rem 1rem;
  }

  .map {
    height: clamp(16rem, 100svh - 24.5rem, 40rem);
    overflow: hidden;
    border-radius: 0.9rem;
    isolation: isolate;
  }

  .prompt {
    position: relative;
    padding: 0.75rem;
  }

  /* The players' own clocks are below the fold on a phone. */
  .clock {
    position: absolute;
    display: flex;
    inset: -0.7rem 0.75rem auto auto;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
  }

  /* A tall prompt rides up over the hand, so its buttons are never out of sight. */
  @media (width < 64rem) and (height >= 36rem) {
    .prompt:not(.over) {
      position: sticky;
      z-index: 2;
      top: 0.25rem;
      bottom: 0.25rem;
    }
  }

  @media (width >= 64rem) {
    .isle {
      display: grid;
      grid-template:
        'people calendar prompt' 3.25rem
        'people map prompt' auto
        'people map side' minmax(0, 1fr)
        'people kit side' auto /
        clamp(14rem, 18vw, 19rem) minmax(0, 1fr) clamp(18rem, 23vw, 24rem);
      gap: 0 0.75rem;
      min-height: 0;
      padding: 0 0.75rem 0.75rem;
    }

    .calendar {
      grid-area: calendar;
    }

    .map {
      grid-area: map;
      height: auto;
      contain: size;
    }

    .kit {
      grid-area: kit;
      margin-top: 0.5rem;
    }

    .prompt {
      grid-area: prompt;
      min-height: 11rem;
      max-height: 70dvh;
      margin-bottom: 0.5rem;
      padding: 1rem;
      overflow-y: auto;
    }

    .clock {
      display: none;
    }

    .people {
      grid-area: people;
      overflow-y: auto;
    }

    .side {
      grid-area: side;
      gap: 0.5rem;
      overflow-y: auto;
      contain: size;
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
