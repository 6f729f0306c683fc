<!-- @component The rest of the new-match form. A narrow screen folds it under a line that sums it up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepDraft } from '../app/drafts.svelte';
  import { levelsOf, type Level } from '../app/levels';
  import SeedMaker from '../seeded/SeedMaker.svelte';
  import { text } from '../text';
  import NameField from '../ui/NameField.svelte';
  import Segments from '../ui/Segments.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { boardWords } from './boards';
  import ClockField from './ClockField.svelte';
  import type { MatchForm } from './form.svelte';
  import OptionFields from './OptionFields.svelte';
  import SeatFields from './SeatFields.svelte';
  import { isBot, LONGEST_CODE } from './setup';
  import { clockWords, rulesWords } from './terms';
  import { words as home } from './text';

  interface Props {
    form: MatchForm;
    makingBoard: boolean;
    /** The form's last button. */
    children: Snippet;
  }

  let { form, makingBoard = $bindable(), children }: Props = $props();
  const id = $props.id();
  const words = home.setUp;
  const wasOpen = keepDraft('more choices', (): boolean => open);

  let open = $state(wasOpen ?? matchMedia('(width >= 48rem)').matches);

  const { game, seats, unmet, request } = $derived(form);
  const levels = $derived(levelsOf(game).map((level) => [level, text.seat.levels[level]]));
  const summary = $derived([
    words.players(seats.length, seats.length),
    form.board && boardWords(form.board),
    rulesWords(game, form.options),
    clockWords(form.clock),
    request.join_code && home.lobby.needsCode,
    request.listed && home.terms.listed,
    request.rated && home.terms.rated,
  ]);
</script>

<div class="card stack">
  <NameField />
  {#if levels.length}
    <!-- It keeps its place at a table of friends, so that the choices below do not move. -->
    <fieldset disabled={!seats.some(isBot)}>
      <Segments
        legend={words.level}
        labels={Object.fromEntries(levels) as Record<Level, string>}
        value={form.level}
        onpick={(level) => (form.level = level)}
      />
    </fieldset>
  {/if}
  <!-- A browser cannot point at an invalid field that is folded away. -->
  <details bind:open oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
    <summary class="row">
      <div class="grow">
        <h2>{words.title}</h2>
        <!-- In the open form it would rewrap, and move the choices below it. -->
        {#if !open}<p class="hint">{summary.filter(Boolean).join(' · ')}</p>{/if}
      </div>
      <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
        <path d="m6 9 6 6 6-6" />
      </svg>
    </summary>
    <div class="stack">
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
        <SeatFields {game} bind:seats={form.seats} />
      {/key}
      <OptionFields
        {game}
        seats={seats.length}
        boardId={form.board?.id}
        bind:values={form.options}
      />
      <ClockField bind:clock={form.clock} />

      {#if seats.some(isBot)}
        <label class="row">
          <span class="label grow">{words.pace}</span>
          <select class="half" bind:value={form.choices.pace}>
            {#each Object.entries(words.paces) as [value, name] (value)}
              <option {value}>{name}</option>
            {/each}
          </select>
        </label>
      {/if}
      {#if form.inviting}
        <div class="row">
          <div class="grow">
            <label class="label" for="{id}-code">{words.code}</label>
            <p class="hint" id="{id}-code-hint">{words.codeHint}</p>
          </div>
          <input
            id="{id}-code"
            class="half"
            aria-describedby="{id}-code-hint"
            maxlength={LONGEST_CODE}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            bind:value={form.choices.code}
          />
        </div>
      {/if}
      <Toggle label={words.listed} hint={words.listedHint} bind:checked={form.choices.listed} />
      {#if game.max_seats > 1}
        <Toggle
          label={words.rated}
          hint={unmet.length
            ? words.ratedNeeds(unmet.map((it) => words.needs[it]))
            : words.ratedHint}
          disabled={unmet.length > 0}
          bind:checked={form.rated}
        />
      {/if}
      {@render children()}
    </div>
  </details>
</div>

<style>
  fieldset:disabled {
    opacity: 0.5;
  }

  summary {
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  svg {
    flex: none;
    align-self: start;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2.4;
  }

  [open] > summary {
    margin-bottom: 0.75rem;
  }

  [open] > summary svg {
    rotate: 180deg;
  }

  .half {
    width: 45%;
  }

  @media (width >= 48rem) {
    .card {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
