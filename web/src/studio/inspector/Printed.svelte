<script lang="ts">
  import PlaceLink from '../ui/PlaceLink.svelte';
  import type { printsOf } from './prints';

  const { prints }: { prints: ReturnType<typeof printsOf> } = $props();

  const MOST = 500;
</script>

<div
  class="scrolls padded"
  role="log"
  aria-label="Printed"
  {@attach (log) => void (prints.length && log.scrollTo(0, log.scrollHeight))}
>
  {#if prints.length > MOST}<p class="hint">
      Only the last {MOST} are shown. Rewind for the others.
    </p>{/if}
  {#each prints.slice(-MOST) as { from, text, place }, index (index)}
    <div class="line">
      <span class="hint" title="The move">{from}</span>
      <pre class="grow">{text}</pre>
      {#if place}<PlaceLink {place} />{/if}
    </div>
  {:else}
    <p class="hint">Whatever the game gives to <code>print</code> is shown here, with its move.</p>
  {/each}
</div>

<style>
  .line {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
  }

  span {
    width: 2.2rem;
    text-align: right;
  }
</style>
