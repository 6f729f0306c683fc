<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../games/table';
  import { api } from '../net/api';
  import { text } from '../text';
  import Link from '../ui/Link.svelte';
  import Token from '../ui/Token.svelte';

  interface Props {
    table: Table;
    id: string;
    score?: (seat: number) => string;
    /** What to do next, ahead of the usual links. */
    children?: Snippet;
  }

  const { table, id, score, children }: Props = $props();
  const words = text.result;

  const places = $derived(
    (table.result?.ranks ?? [])
      .map((rank, seat) => ({ rank, seat }))
      .sort((a, b) => a.rank - b.rank),
  );
  const winners = $derived(places.filter(({ rank }) => rank === 1));
</script>

<section class="stack" aria-label={words.title}>
  <h2 tabindex="-1" data-main-action>{words.won(winners.map(({ seat }) => table.name(seat)))}</h2>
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
  {@render children?.()}
  <div class="actions">
    <Link to="" class="button">{words.again}</Link>
    <a class="button" href={api.recordAddress(id)} download="rondel-{id}.json">{words.record}</a>
  </div>
</section>

<style>
  h2 {
    font-size: 1.6rem;
    text-align: center;
    outline: none;
  }

  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
</style>
