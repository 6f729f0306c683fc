<script lang="ts">
  import Shell from '../../shell/Shell.svelte';
  import type { TableProps } from '../table';
  import { endingOf } from './ending';
  import Felt from './parts/Felt.svelte';
  import Fit from './parts/Fit.svelte';
  import { offerOf } from './parts/offer';
  import { isHand, readParts } from './parts/read';
  import Prompt from './Prompt.svelte';
  import Shapes from './Shapes.svelte';
  import { text } from './text';

  const { table }: TableProps = $props();

  const parts = $derived(readParts(table, table.view));
  const offer = $derived(offerOf(table, parts ?? []));
  const held = $derived(parts?.slice(1).slice(-1).filter(isHand) ?? []);
  const ending = $derived(endingOf(table, parts ?? []));
</script>

<Shell {table} {ending} promptHeight={parts ? '4.25rem' : undefined}>
  {#snippet board()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class={{ stack: !parts }} aria-label={text.state} tabindex="0">
      {#if table.viewFailed}
        <p class="callout" role="status">{text.viewFailed}</p>
      {:else if parts}
        <Fit><Felt {table} parts={parts.filter((it) => !held.includes(it))} {offer} /></Fit>
      {:else}
        {#key table.seat}<Shapes {table} />{/key}
      {/if}
    </section>
  {/snippet}
  {#snippet hand()}
    {#if held.length}<Felt {table} parts={held} {offer} strip />{/if}
  {/snippet}
  {#snippet prompt()}<Prompt {table} {offer} />{/snippet}
</Shell>

<style>
  section {
    position: relative;
    grid-auto-rows: max-content;
    overflow: hidden auto;
  }
</style>
