<script lang="ts">
  import type { Table } from '../games/table';
  import { api } from '../net/api';
  import { text } from '../text';
  import Link from '../ui/Link.svelte';
  import Token from '../ui/Token.svelte';

  const { table, id, score }: { table: Table; id: string; score?: (seat: number) => string } =
    $props();
  const words = text.result;

  const places = $derived(
    (table.result?.ranks ?? [])
      .map((rank, seat) => ({ rank, seat }))
      .sort((a, b) => a.rank - b.rank),
  );
  const winners = $derived(places.filter(({ rank }) => rank === 1));
</script>

<section class="stack" aria-label={words.title}>
  <h2>{words.won(winners.map(({ seat }) => table.name(seat)))}</h2>
  <ol>
    {#each places as { rank, seat } (seat)}
      <li class="row">
        <b>{rank}</b>
        <Token {seat} />
        <bdi class="grow clip">{table.name(seat)}</bdi>
        {score?.(seat)}
      </li>
    {/each}
  </ol>
  <div class="actions">
    <Link to="" class="button main">{words.again}</Link>
    <a class="button" href={api.recordAddress(id)} download="rondel-{id}.json">{words.record}</a>
  </div>
</section>

<style>
  h2 {
    font-size: 1.6rem;
    text-align: center;
  }

  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
</style>
