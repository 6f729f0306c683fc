<script lang="ts">
  import { untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { hasView } from '../games/registry';
  import type { BoardInfo, GameInfo } from '../generated/protocol';
  import SeedMaker from '../seeded/SeedMaker.svelte';
  import { text } from '../text';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Segments from '../ui/Segments.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import GamePicker from './GamePicker.svelte';
  import OptionFields from './OptionFields.svelte';
  import { unmetNeeds } from './rated';
  import SeatFields from './SeatFields.svelte';
  import { CLOCKS, LONGEST_CODE, PACES, usualSeats, type Tempo } from './setup';
  import { gameName } from './shipped';
  import { Starter } from './starter.svelte';
  import { clockWords, departures, presetValues } from './terms';
  import { words as home } from './text';

  const { games, first }: { games: GameInfo[]; first: GameInfo } = $props();
  const id = $props.id();
  const words = home.setUp;
  const starter = new Starter();

  let picked = $state.raw<GameInfo>();
  const offered = $derived(games.find((it) => it.id === (picked ?? first).id));
  // A choice that has left the list stays, so that no match of another game starts unasked.
  const game = $derived(offered ?? picked ?? first);
  const seating = $derived([game.id, game.min_seats, game.max_seats, game.bots].join());
  const schema = $derived(JSON.stringify([game.id, game.options]));
  // These two start afresh only when what they were chosen from changes.
  let seats = $derived((void seating, untrack(() => usualSeats(game))));
  let options = $derived((void schema, untrack(() => presetValues(game, 'classic'))));
  let boards = $state<Record<string, BoardInfo | undefined>>({});
  let chosenTempo = $state<Tempo>();
  let pace = $state<keyof typeof PACES>('usual');
  let listed = $state(false);
  let wantsRated = $state(false);
  let code = $state('');
  let makingBoard = $state(false);
  let readingRules = $state(false);

  const inviting = $derived(seats.includes('open'));
  const withBots = $derived(seats.some((seat) => seat.startsWith('bot:')));
  // Until it is chosen, there is a clock only if somebody far away could be kept waiting.
  const tempo = $derived(chosenTempo ?? (inviting ? 'live' : 'untimed'));
  let clock = $derived(CLOCKS[tempo][0] ?? null);

  const classic = $derived(departures(game, options).length === 0);
  const board = $derived(boards[game.id]);
  const shipped = $derived(board?.shipped ?? true);
  const unmet = $derived(unmetNeeds({ account: guest.hasAccount, seats, clock, classic, shipped }));
  const rated = $derived(wantsRated && unmet.length === 0 && game.max_seats > 1);

  function start(submit: SubmitEvent) {
    submit.preventDefault();
    starter.start({
      game: game.id,
      board: board?.id,
      seats: seats.map((seat) => seat.trim()),
      options,
      clock,
      bot_pace_ms: PACES[pace],
      listed,
      rated,
      join_code: (inviting && code.trim()) || undefined,
    });
  }
</script>

<form class="card stack" onsubmit={start}>
  <div class="row heading">
    <h2 class="grow">{words.title}</h2>
    {#if offered && (game.has_rules || hasView(game.id))}
      <button type="button" class="button small" onclick={() => (readingRules = true)}>
        {text.tools.rules}
      </button>
    {/if}
  </div>
  <GamePicker {games} bind:game={() => game, (it) => (picked = it)} />
  {#if !offered}<p class="callout" role="alert">{words.withdrawn(gameName(game))}</p>{/if}
  {#key game.id}
    <BoardPicker game={game.id} bind:board={boards[game.id]} />
    {#if game.generator}
      <SeedMaker
        game={game.id}
        bind:busy={makingBoard}
        onmade={(made) => (boards[game.id] = made)}
      />
    {/if}
  {/key}
  <NameField />
  <SeatFields {game} bind:seats />
  <OptionFields {game} bind:values={options} />

  <div class="field">
    <Segments
      legend={words.clock}
      labels={words.tempos}
      value={tempo}
      onpick={(picked) => (chosenTempo = picked)}
    />
    {#if clock}
      <select aria-label={words.allowance} bind:value={clock}>
        {#each CLOCKS[tempo] as value (value)}<option {value}>{clockWords(value)}</option>{/each}
      </select>
    {/if}
  </div>

  {#if withBots}
    <label class="row">
      <span class="label grow">{words.pace}</span>
      <select class="half" bind:value={pace}>
        {#each Object.entries(words.paces) as [value, name] (value)}
          <option {value}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if inviting}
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
        bind:value={code}
      />
    </div>
  {/if}
  <Toggle label={words.listed} hint={words.listedHint} bind:checked={listed} />
  {#if game.max_seats > 1}
    <Toggle
      label={words.rated}
      hint={unmet.length ? words.ratedNeeds(unmet.map((it) => words.needs[it])) : words.ratedHint}
      disabled={unmet.length > 0}
      bind:checked={() => rated, (wanted) => (wantsRated = wanted)}
    />
  {/if}

  {#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}
  <button class="button main" disabled={makingBoard || !offered} aria-disabled={starter.busy}>
    {words.start}
  </button>
</form>

{#if readingRules}
  <LazyDialog
    dialog={import('./RulesDialog.svelte')}
    given={{ game, boardId: board?.id, onclose: () => (readingRules = false) }}
  />
{/if}

<style>
  .heading {
    min-height: 2.25rem;
  }

  .half {
    width: 45%;
  }
</style>
