<!-- @component The standings at the end of a replay. -->
<script lang="ts">
  import type { Table } from '../games/table';
  import Token from '../ui/Token.svelte';
  import { text } from './text';

  const { table, score }: { table: Table; score?: (seat: number) => string } = $props();

  const places = $derived(
    [...(table.result?.ranks ?? []).entries()].sort(([, one], [, other]) => one - other),
  );
</script>

<h2>{text.standings}</h2>
<ol>
  {#each places as [seat, rank] (seat)}
    <li class="row">
      <b>{rank}</b><Token {seat} /><bdi class="grow clip">{table.name(seat)}</bdi>{score?.(seat)}
    </li>
  {/each}
</ol>

<style>
  li {
    margin-top: 0.4rem;
    font-variant-numeric: tabular-nums;
  }
</style>
