<!-- @component A run of the log's lines, newest first. It is worded again only if its own events change. -->
<script lang="ts" generics="Event">
  import { untrack } from 'svelte';
  import type { Line } from '../games/table';
  import Token from '../ui/Token.svelte';

  interface Props {
    events: readonly Event[];
    from: number;
    size: number;
    describe: (event: Event) => Line | null;
    /** The browser may put off laying it out until it is scrolled to. */
    old: boolean;
  }

  const { events, from, size, describe, old }: Props = $props();

  const end = $derived(Math.min(from + size, events.length));
  const last = $derived(events[end - 1]);
  const lines = $derived.by(() => {
    void [end, last];
    return untrack(() =>
      events
        .slice(from, end)
        .flatMap((event, place) => {
          const line = describe(event);
          return line ? { ...line, place } : [];
        })
        .reverse(),
    );
  });
</script>

<ol class={{ old }}>
  {#each lines as { place, seat, heading, words } (place)}
    <li class={{ heading }}>
      <span>
        {#if seat != null}<Token {seat} />{/if}
      </span>{words}
    </li>
  {/each}
</ol>

<style>
  .old {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 60rem;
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
