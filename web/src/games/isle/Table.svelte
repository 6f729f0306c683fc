<script lang="ts">
  import type { Square } from '../../generated/isle';
  import Shell from '../../shell/Shell.svelte';
  import type { TableProps } from '../table';
  import { endingOf, exitOf } from './ending';
  import Map from './map/Map.svelte';
  import { Stage } from './motion/stage.svelte';
  import Calendar from './panels/Calendar.svelte';
  import { Desk } from './panels/desk.svelte';
  import IslandSheet from './panels/IslandSheet.svelte';
  import Kit from './panels/Kit.svelte';
  import MarketSheet from './panels/MarketSheet.svelte';
  import PlayerSheet from './panels/PlayerSheet.svelte';
  import Prompt from './panels/Prompt.svelte';
  import SeatDetails from './panels/SeatDetails.svelte';
  import SeatFacts from './panels/SeatFacts.svelte';
  import SquareSheet from './panels/SquareSheet.svelte';
  import Ticker from './panels/Ticker.svelte';
  import { partsFor } from './scripted/load.svelte';
  import type { Isle } from './shapes';
  import type { Sheet } from './sheets';

  const { table }: TableProps<Isle> = $props();

  const stage = new Stage(() => table);
  const desk = new Desk(() => table, stage);
  const ending = $derived(table.result ? endingOf(table) : undefined);
  /** A hand stays until the walk that ends the match, or its holder's part in it, has been shown. */
  const shown = $derived(stage.suspense ? stage.view : table.view);
  const playing = $derived(
    table.seat !== null && !shown.players[table.seat]?.out && (!table.result || stage.suspense),
  );

  const scripted = $derived(partsFor(table.board));

  let map: Map | undefined = $state();
  let sheet = $state.raw<Sheet | null>(null);

  function open(next: Sheet | null) {
    table.dismissProblem();
    sheet = next;
  }

  const onclose = () => open(null);

  function onshow(squares: Square[]) {
    onclose();
    map?.show(squares);
  }
</script>

<Shell
  {table}
  events={stage.events}
  suspense={stage.suspense}
  promptHeight="clamp(9rem, 22.5svh, 12.5rem)"
  {ending}
  exit={exitOf(table)}
  onseat={(seat) => open({ kind: 'player', seat })}
>
  {#snippet board()}
    <div class={{ scripted }}>
      <Calendar {table} view={stage.view} {open} />
      {#if scripted}
        <scripted.Quests {table} view={stage.view} onclick={() => open({ kind: 'guide' })} />
      {/if}
      <Map
        bind:this={map}
        {table}
        {stage}
        picks={desk.picks}
        highlights={desk.highlights}
        onpick={(square) => desk.pick(square)}
        oninspect={(square) => open({ kind: 'square', square })}
      />
    </div>
  {/snippet}
  {#snippet hand()}{#if playing}<Kit {table} view={shown} {desk} />{/if}{/snippet}
  {#snippet prompt()}<Prompt {table} {stage} {desk} {open} />{/snippet}
  {#snippet seatFacts(seat)}<SeatFacts view={stage.view} {seat} />{/snippet}
  {#snippet seatDetails(seat)}<SeatDetails view={stage.view} {seat} />{/snippet}
  {#snippet details()}<Ticker {table} {open} />{/snippet}
</Shell>

{#if sheet?.kind === 'square'}
  <SquareSheet {table} square={sheet.square} {open} {onclose} />
{:else if sheet?.kind === 'player'}
  <PlayerSheet {table} seat={sheet.seat} {open} {onclose} />
{:else if sheet?.kind === 'market'}
  <MarketSheet {table} {onclose} />
{:else if sheet?.kind === 'island'}
  <IslandSheet {table} {onclose} />
{:else if sheet?.kind === 'guide' && scripted}
  <scripted.GuideSheet {table} {onshow} {onclose} />
{/if}

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    border-radius: 0.9rem;
    box-shadow: var(--shadow);
  }

  .scripted {
    grid-template-rows: auto auto minmax(0, 1fr);
  }
</style>
