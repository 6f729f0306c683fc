<!-- @component A run of the log's lines, newest first. It is worded again only if its own events change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '../games/table';
  import { getSurroundings } from './context';
  import { countMovesBefore, linesOf } from './lines';
  import Sentence from './Sentence.svelte';

  interface Props {
    table: Table;
    events: readonly unknown[];
    from: number;
    size: number;
    /** The browser may put off laying it out until it is scrolled to. */
    old: boolean;
  }

  const { table, events, from, size, old }: Props = $props();
  const surroundings = getSurroundings();

  const to = $derived(from + size);
  const end = $derived(Math.min(to, events.length));
  const last = $derived(events[end - 1]);
  const moves = $derived(countMovesBefore(table.moves, to));
  const lines = $derived.by(() => {
    void [end, last, moves];
    return untrack(() => linesOf(table, surroundings().game, events, { from, to }).reverse());
  });
</script>

<ol class={{ old }}>
  {#each lines as line (line.key)}
    <li class={{ heading: line.heading }}><Sentence {line} detail={line.detail?.()} /></li>
  {/each}
</ol>

<style>
  .old {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 60rem;
  }

  li {
    display: flex;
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
