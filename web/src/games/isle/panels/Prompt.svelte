<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import type { Stage } from '../motion/stage.svelte';
  import { partsFor } from '../scripted/load.svelte';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import Aim from './Aim.svelte';
  import Bank from './Bank.svelte';
  import Broker from './Broker.svelte';
  import type { Desk } from './desk.svelte';
  import Fork from './Fork.svelte';
  import Land from './Land.svelte';
  import Lottery from './Lottery.svelte';
  import PlotChoice from './PlotChoice.svelte';
  import React from './React.svelte';
  import Shop from './Shop.svelte';
  import Turn from './Turn.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    table: IsleTable;
    stage: Stage;
    desk: Desk;
    open: Open;
  }

  const { table, stage, desk, open }: Props = $props();

  const { view, ask } = $derived(table);
  const scripted = $derived(partsFor(table.board));
  const kind = $derived(stage.suspense ? undefined : ask?.kind);
</script>

<div>
  {#if desk.held}
    <Aim {table} {desk} piece={desk.held} />
  {:else if kind === 'turn' && desk.trading}
    <Broker {table} {open} onback={() => (desk.trading = false)} />
  {:else if kind === 'shop'}
    <!-- A shop asks again after each purchase, and keeps its shelf until the mover walks on. -->
    {#key `${view.round} ${view.turn} ${view.steps}`}<Shop {table} />{/key}
  {:else}
    {#key desk.moment}
      {#if kind === 'turn'}
        <Turn {table} ontrade={() => (desk.trading = true)} />
      {:else if kind === 'fork'}
        <Fork {table} {desk} {open} />
      {:else if kind === 'buy' || kind === 'improve'}
        <Land {table} {open} />
      {:else if kind === 'bank'}
        <Bank {table} />
      {:else if kind === 'lottery'}
        <Lottery {table} />
      {:else if kind === 'react' && view.attack}
        <React {table} attack={view.attack} />
      {:else if kind === 'pick' || kind === 'debt'}
        <PlotChoice {table} {desk} />
      {:else if kind === 'script' && view.scripted?.question && scripted}
        <scripted.Asking {table} question={view.scripted.question} />
      {:else}
        <Waiting {table} {stage} />
      {/if}
    {/key}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 0.3rem;
    text-align: center;
  }
</style>
