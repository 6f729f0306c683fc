<!-- @component What a player agrees to by sitting down. -->
<script lang="ts">
  import type { GameInfo, Summary } from '../generated/protocol';
  import { boardWords } from '../home/boards';
  import { clockWords, departures, rulesWords } from '../home/terms';
  import TermList from './TermList.svelte';
  import { words } from './text';

  const { summary, game }: { summary: Summary; game: GameInfo } = $props();
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.terms}</h2>
  <TermList
    terms={[
      [words.board, summary.board && boardWords(summary.board)],
      [words.rules, rulesWords(game, summary.options)],
      ...departures(game, summary.options).map((it): [string, string] => [it.title, it.value]),
      [words.clock, clockWords(summary.clock)],
      [words.stakes, summary.rated && words.rated],
      [words.access, summary.listed ? words.listed : words.unlisted],
    ]}
  />
  {#if summary.practice && summary.played_on_from == null}<p class="callout">
      {words.practice}
    </p>{/if}
</section>
