<!-- @component What an entrant agrees to by joining. -->
<script lang="ts">
  import type { GameInfo, Tournament } from '../generated/protocol';
  import { boardWords } from '../home/boards';
  import { clockWords, departures, exactDuration, rulesWords } from '../home/terms';
  import { words as room } from '../room/text';
  import { common } from './common-text';
  import { words as all } from './text';

  const { tournament, game }: { tournament: Tournament; game: GameInfo | undefined } = $props();
  const id = $props.id();
  const words = all.terms;

  const { format, board, options, games, break_seconds, rated } = $derived(tournament);
  const rules = $derived(game && rulesWords(game, options));
</script>

{#snippet term(title: string, value: string | number)}
  <dt>{title}</dt>
  <dd><bdi>{value}</bdi></dd>
{/snippet}

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.title}</h2>
  <p class="hint"><b>{common.formats[format]}</b> · {all.aboutFormats[format]}</p>
  <dl>
    {@render term(words.organiser, tournament.organiser.name)}
    {#if board}{@render term(room.board, boardWords(board))}{/if}
    {#if game && rules}
      {@render term(room.rules, rules)}
      {#each departures(game, options) as { key, title, value } (key)}
        {@render term(title, value)}
      {/each}
    {/if}
    {@render term(room.clock, clockWords(tournament.clock))}
    {@render term(words.tableSize, tournament.table_size)}
    {#if games > 1}{@render term(words.games, games)}{/if}
    {@render term(words.showUp, exactDuration(tournament.show_up_seconds))}
    {#if break_seconds}{@render term(words.rest, exactDuration(break_seconds))}{/if}
    {#if rated}{@render term(room.stakes, room.rated)}{/if}
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 0.35rem 1.25rem;
    font-size: 0.9375rem;
  }

  dt {
    color: var(--soft);
  }
</style>
