<!-- @component A match's events in sentences, newest first. -->
<script lang="ts" generics="Event">
  import type { Line } from '../games/table';
  import { text } from '../text';
  import Token from '../ui/Token.svelte';

  interface Props {
    events: readonly Event[];
    /** Null for an event that another one already tells of. */
    describe: (event: Event) => Line | null;
  }

  const { events, describe }: Props = $props();

  /** A long match has tens of thousands of events, so the older ones are drawn only on request. */
  const RECENT = 150;
  let whole = $state(false);

  const first = $derived(whole ? 0 : Math.max(0, events.length - RECENT));
  const places = $derived(
    Array.from({ length: events.length - first }, (_, it) => events.length - 1 - it),
  );
</script>

<section class="card" aria-label={text.log.title}>
  <h2>{text.log.title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div tabindex="0">
    <ol>
      {#each places as place (place)}
        {const event = $derived(events[place])}
        {const line = $derived(event && describe(event))}
        {#if line}
          <li class={{ heading: line.heading }}>
            <span class="who">
              {#if line.seat != null}<Token seat={line.seat} />{/if}
            </span>{line.words}
          </li>
        {/if}
      {/each}
    </ol>
    {#if first > 0}
      <button class="button small" onclick={() => (whole = true)}>{text.log.all}</button>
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

  li {
    --token: 1.15rem;
    display: grid;
    grid-template-columns: 1.55rem minmax(0, 1fr);
    padding: 0.17rem 0;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .heading {
    margin-bottom: 0.3rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--line);
    color: var(--soft);
    font-weight: 600;
  }
</style>
