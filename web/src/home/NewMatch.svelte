<script lang="ts">
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import { emblemOf } from '../games/registry';
  import type { GameInfo, NewMatch, SeatSpec } from '../generated/protocol';
  import { api } from '../net/api';
  import { words as text } from './text';
  import { Attempt } from '../ui/attempt.svelte';
  import NameField from '../ui/NameField.svelte';
  import OptionFields from './OptionFields.svelte';
  import SeatFields from './SeatFields.svelte';
  import { CLOCKS, freshKey, optionsOf, PACES, usualSeats } from './setup';

  const { games }: { games: GameInfo[] } = $props();
  const words = text.setUp;
  const attempt = new Attempt();

  let game = $derived(games.find(({ id }) => id === 'tycoon') ?? games[0]);
  // Each of these starts afresh when the game changes.
  let seats: SeatSpec[] = $derived(game ? usualSeats(game) : []);
  const fields = $derived(optionsOf(game?.options));
  let options = $derived(Object.fromEntries(fields.map((it) => [it.key, it.default])));
  let clock = $state<keyof typeof CLOCKS>('usual');
  let pace = $state<keyof typeof PACES>('usual');

  /** The key lasts as long as the request is the same, so that a second try makes no second match. */
  const request = $derived.by(() => {
    if (!game) return null;
    const body: NewMatch = {
      game: game.id,
      seats,
      options,
      clock: CLOCKS[clock],
      bot_pace_ms: PACES[pace],
    };
    return { body, key: freshKey() };
  });

  function start(submit: SubmitEvent) {
    submit.preventDefault();
    if (!request) return;
    const { body, key } = request;
    attempt.run(async () => {
      const { id } = await guest.signed((token) => api.newMatch(token, body, key));
      router.go(matchPath(id));
    });
  }
</script>

<form class="card stack" onsubmit={start}>
  <h2>{words.title}</h2>
  <NameField />

  <fieldset class="pair">
    <legend class="unseen">{words.game}</legend>
    {#each games as each (each.id)}
      <label class="game row">
        <input type="radio" name="game" checked={each === game} onchange={() => (game = each)} />
        <img src={emblemOf(each.id)} alt="" width="40" height="40" />
        <span>
          <b>{each.name}</b>
          <span class="hint">{words.players(each.min_seats, each.max_seats)}</span>
        </span>
      </label>
    {/each}
  </fieldset>

  {#if game}<SeatFields {game} bind:seats />{/if}

  <div class="pair">
    <label class="field">
      <span class="label">{words.clock}</span>
      <select bind:value={clock}>
        {#each Object.entries(words.clocks) as [value, name] (value)}
          <option {value}>{name}</option>
        {/each}
      </select>
    </label>
    <label class="field">
      <span class="label">{words.pace}</span>
      <select bind:value={pace}>
        {#each Object.entries(words.paces) as [value, name] (value)}
          <option {value}>{name}</option>
        {/each}
      </select>
    </label>
  </div>

  {#if fields.length}<OptionFields {fields} bind:options />{/if}
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button main" disabled={attempt.busy}>{words.start}</button>
</form>

<style>
  form {
    gap: 1rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .game {
    position: relative;
    padding: 0.5rem;
    border: 2px solid var(--line);
    border-radius: 0.75rem;
    line-height: 1.2;
  }

  .game:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }

  .game input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .game b {
    display: block;
    font-family: var(--display);
  }

  @media (width < 30rem) {
    .game {
      flex-direction: column;
      text-align: center;
    }
  }
</style>
