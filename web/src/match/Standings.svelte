<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ending, Table } from '../games/table';
  import type { Summary } from '../generated/protocol';
  import { api } from '../net/api';
  import { text } from '../text';
  import Change from '../ui/Change.svelte';
  import Link from '../ui/Link.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { Reading } from '../ui/reading.svelte';
  import Token from '../ui/Token.svelte';

  interface Props {
    table: Table;
    /** As it was when the page opened. */
    summary: Summary;
    ending: Ending;
    /** It stays in view, however long the list. */
    rematch: Snippet;
    /** More to do next, ahead of the usual links. */
    children: Snippet;
  }

  const { table, summary, ending, rematch, children }: Props = $props();
  const words = text.result;

  const { id, rated, status } = $derived(summary);
  const final = new Reading(() =>
    rated && status !== 'finished' ? () => api.summary(id) : undefined,
  );
  const changes = $derived((final.value ?? summary).rating_changes);
  const places = $derived(
    (table.result?.ranks ?? [])
      .map((rank, seat) => ({ rank, seat }))
      .sort((a, b) => a.rank - b.rank),
  );
  const winners = $derived(places.filter(({ rank }) => rank === 1));
</script>

<section class="stack" aria-label={words.title}>
  <h2 tabindex="-1" data-main-action>{words.won(winners.map(({ seat }) => table.name(seat)))}</h2>
  {#if ending.reason}<p class="reason">{ending.reason}</p>{/if}
  {#if ending.measure}<p class="measure hint">{ending.measure}</p>{/if}
  <ol>
    {#each places as { rank, seat } (seat)}
      {const info = $derived(table.seats[seat])}
      {const change = $derived(changes.find((it) => it.seat === seat))}
      <li class="row">
        <b>{rank}</b>
        <Token {seat} />
        <span class="grow clip">
          <PlayerName name={table.name(seat)} id={info?.player} account={info?.account} />
          {#if change}<Change {change} />{/if}
        </span>
        {ending.score?.(seat)}
      </li>
    {/each}
  </ol>
  <div class="rematch">{@render rematch()}</div>
  <div class="actions">
    {@render children()}
    {#if !summary.tournament}<Link to="" class="button small">{words.again}</Link>{/if}
    <a class="button small" href={api.recordAddress(id)} download="rondel-{id}.json">
      {words.record}
    </a>
  </div>
</section>

<style>
  section {
    gap: 0.35rem;
  }

  .rematch {
    position: sticky;
    bottom: -0.25rem;
    background: var(--card);
  }

  .actions {
    gap: 0.35rem;
  }

  .reason {
    font-size: 0.875rem;
    line-height: 1.2;
    text-align: center;
  }

  .measure {
    margin-bottom: -0.3rem;
    font-size: 0.75rem;
    text-align: right;
  }

  h2 {
    font-size: 1.4rem;
    text-align: center;
    outline: none;
  }

  li {
    --token: 1.3rem;
    padding: 0.15rem 0;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  @media (height < 24rem) {
    section {
      gap: 0.2rem;
    }

    h2 {
      font-size: 1.0625rem;
      line-height: 1.1;
    }

    .reason {
      font-size: 0.75rem;
    }

    li {
      --token: 1.05rem;
      padding: 0;
      font-size: 0.875rem;
      line-height: 1.35;
    }

    .rematch :global(.button) {
      min-height: 2.25rem;
      padding-block: 0;
    }
  }
</style>
