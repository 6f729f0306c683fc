<!-- @component The standings at the end of a replay. -->
<script lang="ts">
  import type { Ending, Table } from '../games/table';
  import Token from '../ui/Token.svelte';
  import { text } from './text';

  const { table, ending }: { table: Table; ending: Ending } = $props();

  const places = $derived(
    [...(table.result?.ranks ?? []).entries()].sort(([, one], [, other]) => one - other),
  );
</script>

<h2>{text.standings}</h2>
<p class="hint">{ending.reason}</p>
<p class="hint measure">{ending.measure}</p>
<ol>
  {#each places as [seat, rank] (seat)}
    <li class="row">
      <b>{rank}</b><Token {seat} /><bdi class="grow">{table.name(seat)}</bdi>{ending.score?.(seat)}
    </li>
  {/each}
</ol>

<style>
  .measure {
    text-align: right;
  }

  li {
    margin-top: 0.4rem;
    font-variant-numeric: tabular-nums;
  }
</style>
