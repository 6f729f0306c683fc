<!-- @component What an entrant agrees to by joining. -->
<script lang="ts">
  import type { GameInfo, Tournament } from '../generated/protocol';
  import { boardWords } from '../home/boards';
  import { clockWords, departures, exactDuration, rulesWords } from '../home/terms';
  import TermList from '../room/TermList.svelte';
  import { words as room } from '../room/text';
  import { common } from './common-text';
  import { words as all } from './text';

  const { tournament, game }: { tournament: Tournament; game: GameInfo | undefined } = $props();
  const id = $props.id();
  const words = all.terms;

  const { format, board, options, games, break_seconds, rated } = $derived(tournament);
  const changes = $derived(game ? departures(game, options) : []);
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.title}</h2>
  <p class="hint"><b>{common.formats[format]}</b> · {all.aboutFormats[format]}</p>
  <TermList
    terms={[
      [words.organiser, tournament.organiser.name],
      [room.board, board && boardWords(board)],
      [room.rules, game && rulesWords(game, options)],
      ...changes.map((it): [string, string] => [it.title, it.value]),
      [room.clock, clockWords(tournament.clock)],
      [words.tableSize, String(tournament.table_size)],
      [words.games, games > 1 && String(games)],
      [words.showUp, exactDuration(tournament.show_up_seconds)],
      [words.rest, break_seconds > 0 && exactDuration(break_seconds)],
      [room.stakes, rated && room.rated],
    ]}
  />
</section>
