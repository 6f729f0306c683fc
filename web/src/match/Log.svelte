<!-- @component A match's events in sentences, newest first. -->
<script lang="ts" generics="Event">
  import type { Line } from '../games/table';
  import { text } from '../text';
  import LogBlock from './LogBlock.svelte';

  interface Props {
    events: readonly Event[];
    /** Null for an event that another one already tells of. */
    describe: (event: Event) => Line | null;
  }

  const { events, describe }: Props = $props();

  /** A long match has tens of thousands of events, so the older ones are drawn only on request. */
  const RECENT = 150;
  const BLOCK = 50;
  let whole = $state(false);
  let box = $state<HTMLElement>();

  const blocks = $derived(Math.ceil(events.length / BLOCK));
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
    {#each shown as block (block)}
      <LogBlock {events} {describe} from={block * BLOCK} size={BLOCK} old={block < recent} />
    {/each}
    {#if first > 0}
      <button class="button small" onclick={showAll}>{text.log.all}</button>
    {:else if !events.length}
      <p class="hint">{text.log.empty}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.5rem;
    min-height: 8rem;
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
