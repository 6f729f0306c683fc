<!-- @component The form that makes a tournament, and goes to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tournamentPath } from '../app/address';
  import { keepDraft } from '../app/drafts.svelte';
  import { freshKey } from '../app/freshKey';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { GameInfo, NewTournament, TournamentFormat } from '../generated/protocol';
  import BoardPicker from '../home/BoardPicker.svelte';
  import ClockField from '../home/ClockField.svelte';
  import { firstChoices, MatchForm, type Choices } from '../home/form.svelte';
  import GamePicker from '../home/GamePicker.svelte';
  import OptionFields from '../home/OptionFields.svelte';
  import { PACES } from '../home/setup';
  import { exactDuration } from '../home/terms';
  import { words as home } from '../home/text';
  import SeedMaker from '../seeded/SeedMaker.svelte';
  import NameField from '../ui/NameField.svelte';
  import Segments from '../ui/Segments.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { tournaments } from './api';
  import Choice from './Choice.svelte';
  import { common } from './common-text';
  import { TournamentRequest } from './request.svelte';
  import { words } from './text';

  /** `games` is never empty, and each seats two or more. */
  const { games }: { games: GameInfo[] } = $props();

  // The server's limits.
  const LONGEST_NAME = 80;
  const MOST_ROUNDS = 30;
  const MOST_GAMES = 8;

  const SHOW_UP_SECONDS = [30, 60, 120, 300, 600, 3600, 86_400];
  const BREAK_SECONDS = [15, 30, 60, 300, 600, 3600];

  const blank = {
    name: '',
    format: 'swiss' as TournamentFormat,
    tableSize: 2,
    games: 1,
    /** Zero leaves this and `showUp` to the server. */
    rounds: 0,
    showUp: 0,
    rest: 0,
    rosterOnly: false,
  };

  const draft = keepDraft('new tournament', (): [typeof blank, Choices] => [own, form.choices]);
  const own = $state(draft?.[0] ?? blank);
  // Its tables are matches among friends, which gives them a live clock unless another is chosen.
  const form = new MatchForm(
    () => games,
    draft?.[1] ?? { ...untrack(() => firstChoices(games)), company: 'friends' },
  );
  const request = new TournamentRequest();

  let makingBoard = $state(false);
  /** A second try at the same request makes no second tournament. */
  let last = { body: '', key: '' };

  const { game, unmet } = $derived(form);
  const leastSeats = $derived(Math.max(2, game.min_seats));
  const tableSize = $derived(Math.min(game.max_seats, Math.max(leastSeats, own.tableSize)));

  const counts = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, nth): [number, string] => [
      from + nth,
      String(from + nth),
    ]);
  const times = (seconds: number[]) =>
    seconds.map((it): [number, string] => [it, exactDuration(it)]);

  async function create() {
    const body: NewTournament = {
      name: own.name.trim(),
      game: game.id,
      format: own.format,
      board: form.board?.id,
      options: form.options,
      clock: form.clock,
      table_size: tableSize,
      rounds: (own.format === 'swiss' && own.rounds) || undefined,
      games: own.games,
      show_up_seconds: own.showUp || undefined,
      break_seconds: own.rest || undefined,
      bot_pace_ms: PACES[form.choices.pace],
      rated: form.rated,
      roster_only: own.rosterOnly,
    };
    const sent = JSON.stringify(body);
    if (sent !== last.body) last = { body: sent, key: freshKey() };
    const { id } = await guest.signed((token) => tournaments.create(token, body, last.key));
    router.go(tournamentPath(id));
  }
</script>

<form class="stack" onsubmit={request.submits(create)}>
  <label class="field">
    <span class="label">{words.form.name}</span>
    <input
      required
      pattern=".*\S.*"
      maxlength={LONGEST_NAME}
      autocomplete="off"
      bind:value={own.name}
    />
  </label>
  <NameField />
  <div class="field">
    <Segments
      legend={words.terms.format}
      labels={common.formats}
      value={own.format}
      onpick={(format) => (own.format = format)}
    />
    <p class="hint about" aria-live="polite">{words.aboutFormats[own.format]}</p>
  </div>
  <p class="label game" aria-hidden="true">{home.setUp.game}</p>
  <GamePicker {games} bind:game={form.game} />
  {#key game.id}
    <BoardPicker game={game.id} made={form.made} bind:board={form.board} />
    {#if game.generator}
      <SeedMaker
        game={game.id}
        made={form.made}
        chosen={form.board}
        bind:busy={makingBoard}
        onmade={(board) => form.adopt(board)}
      />
    {/if}
  {/key}
  {#if game.max_seats > leastSeats}
    <Choice
      label={words.terms.tableSize}
      options={counts(leastSeats, game.max_seats)}
      bind:value={() => tableSize, (size) => (own.tableSize = size)}
    />
  {/if}
  {#if own.format === 'swiss'}
    <Choice
      label={words.form.rounds}
      hint={words.form.roundsHint}
      options={[[0, words.form.automatic], ...counts(1, MOST_ROUNDS)]}
      bind:value={own.rounds}
    />
  {/if}
  <OptionFields {game} seats={tableSize} boardId={form.board?.id} bind:values={form.options} />
  <ClockField bind:clock={form.clock} />
  <details>
    <summary class="label">{home.setUp.title}</summary>
    <div class="stack">
      <Choice
        label={words.terms.games}
        hint={words.form.gamesHint}
        options={counts(1, MOST_GAMES)}
        bind:value={own.games}
      />
      <Choice
        label={words.terms.showUp}
        hint={words.form.showUpHint}
        options={[[0, words.form.automatic], ...times(SHOW_UP_SECONDS)]}
        bind:value={own.showUp}
      />
      <Choice
        label={words.terms.rest}
        options={[[0, words.form.none], ...times(BREAK_SECONDS)]}
        bind:value={own.rest}
      />
      <Choice
        label={home.setUp.pace}
        options={Object.entries(home.setUp.paces) as [Choices['pace'], string][]}
        bind:value={form.choices.pace}
      />
      <Toggle
        label={words.form.rosterOnly}
        hint={words.form.rosterOnlyHint}
        bind:checked={own.rosterOnly}
      />
      <Toggle
        label={home.setUp.rated}
        hint={unmet.length
          ? home.setUp.ratedNeeds(unmet.map((it) => home.setUp.needs[it]))
          : home.setUp.ratedHint}
        disabled={unmet.length > 0}
        bind:checked={form.rated}
      />
    </div>
  </details>
  <div class="field go">
    {#if request.problem}<p class="problem" role="alert">{request.problem}</p>{/if}
    <button class="button main" disabled={makingBoard} aria-disabled={request.busy}>
      {words.form.create}
    </button>
  </div>
</form>

<style>
  /* Its room is kept, so that another format moves nothing. */
  .about {
    min-height: 3lh;
  }

  .game {
    margin-bottom: -0.4rem;
  }

  summary {
    padding: 0.4rem 0;
    color: var(--accent);
    cursor: pointer;
  }

  form :global(:is(input, select, summary)) {
    scroll-margin-bottom: 5rem;
  }

  .go {
    position: sticky;
    z-index: 2;
    bottom: 0;
    margin: -0.5rem;
    padding: 0.5rem;
    background: var(--card);
  }

  @media (width >= 36rem) {
    .about {
      min-height: 2lh;
    }
  }
</style>
