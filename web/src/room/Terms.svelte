<!-- @component What a player agrees to by sitting down. -->
<script lang="ts">
  import type { GameInfo, Summary } from '../generated/protocol';
  import { boardWords } from '../home/boards';
  import { clockWords, departures, rulesWords } from '../home/terms';
  import { words } from './text';

  const { summary, game }: { summary: Summary; game: GameInfo } = $props();
  const id = $props.id();

  const rules = $derived(rulesWords(game, summary.options));
</script>

{#snippet term(title: string, value: string)}
  <dt>{title}</dt>
  <dd><bdi>{value}</bdi></dd>
{/snippet}

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.terms}</h2>
  <dl>
    {#if summary.board}{@render term(words.board, boardWords(summary.board))}{/if}
    {#if rules}
      {@render term(words.rules, rules)}
      {#each departures(game, summary.options) as { key, title, value } (key)}
        {@render term(title, value)}
      {/each}
    {/if}
    {@render term(words.clock, clockWords(summary.clock))}
    {#if summary.rated}{@render term(words.stakes, words.rated)}{/if}
    {@render term(words.access, summary.listed ? words.listed : words.unlisted)}
  </dl>
  {#if summary.practice && summary.played_on_from == null}<p class="callout">
      {words.practice}
    </p>{/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 0.35rem 1.25rem;
    font-size: 0.9375rem;
  }

  dt {
    color: var(--soft);
  }
</style>
