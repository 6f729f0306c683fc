<!-- @component A match's events in sentences, newest first. -->
<script lang="ts">
  import type { Table } from '../games/table';
  import { text } from '../text';
  import LogBlock from './LogBlock.svelte';

  const { table, events }: { table: Table; events: readonly unknown[] } = $props();

  /** A long match has tens of thousands of events, so the older ones are drawn only on request. */
  const RECENT = 150;
  const BLOCK = 50;
  let whole = $state(false);
  let box = $state<HTMLElement>();

  const blocks = $derived(Math.floor(events.length / BLOCK) + 1);
  const recent = $derived(Math.max(0, blocks - RECENT / BLOCK));
  const first = $derived(whole ? 0 : recent);
  const shown = $derived(Array.from({ length: blocks - first }, (_, it) => blocks - 1 - it));

  function showAll() {
    whole = true;
    box?.focus({ preventScroll: true });
  }
</script>

<section class="card" aria-label={text.log.title}>
  <h2>{text.log.title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div tabindex="0" bind:this={box}>
    {#each shown as block (`${table.seat} ${block}`)}
      <LogBlock {table} {events} from={block * BLOCK} size={BLOCK} old={block < recent} />
    {/each}
    {#if first > 0}
      <button class="button small" onclick={showAll}>{text.log.all}</button>
    {:else if !events.length && !table.moves.length}
      <p class="hint">{text.log.empty}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.5rem;
    min-height: 6rem;
    max-height: var(--log-height, 22rem);
    padding: 0.75rem;
  }

  h2 {
    font-size: 1rem;
  }

  div {
    overflow-y: auto;
  }
</style>
