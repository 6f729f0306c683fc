<!-- @component Asks what to play, and then waits for others who want the same. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { GameInfo } from '../generated/protocol';
  import GamePicker from '../home/GamePicker.svelte';
  import { featured } from '../home/shipped';
  import { words as home } from '../home/text';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import { play } from '../ui/sound.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { words } from './text';
  import { Ticket } from './ticket.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    games: GameInfo[];
    /** The id of the game to begin at. */
    first: string;
    onclose: () => void;
  }

  const { games, first, onclose }: Props = $props();

  let game = $state.raw(untrack(() => games.find(({ id }) => id === first) ?? featured(games)));
  const fewest = $derived(Math.max(2, game?.min_seats ?? 0));
  // It starts afresh when the game changes.
  let seats = $derived(game ? fewest : 0);
  let rated = $state(false);
  let peopleOnly = $state(false);
  let ticket = $state.raw<Ticket>();
  let problem = $state<string>();
  let submitter = $state<HTMLElement>();
  let hasWaited = false;

  async function seek(submit: SubmitEvent) {
    submit.preventDefault();
    if (!game) return;
    problem = undefined;
    hasWaited = true;
    ticket = new Ticket({
      game: game.id,
      seats,
      rated: rated && guest.hasAccount,
      people_only: peopleOnly,
    });
    const ending = await ticket.ending;
    // Even after a cancellation that came too late, since the others are waiting at the table.
    if (ending.match) {
      play('turn');
      router.go(matchPath(ending.match));
    } else [ticket, problem] = [undefined, ending.problem];
  }

  $effect(() => {
    if (submitter && hasWaited) submitter.focus();
  });

  onDestroy(() => ticket?.want('cancel'));
</script>

<Dialog title={home.quick} {problem} holdsDraft={!!ticket} {onclose}>
  {#if game && ticket}
    <Waiting {ticket} {game} />
  {:else if game}
    <form class="stack" onsubmit={seek}>
      <p>{words.about}</p>
      <GamePicker {games} bind:game />
      <NameField />
      {#if game.max_seats > fewest}
        <label class="row">
          <span class="label grow">{words.table}</span>
          <select bind:value={seats}>
            {#each { length: game.max_seats - fewest + 1 }, more}
              <option value={fewest + more}>{words.players(fewest + more)}</option>
            {/each}
          </select>
        </label>
      {/if}
      <Toggle
        label={home.setUp.rated}
        hint={guest.hasAccount
          ? words.ratedHint
          : home.setUp.ratedNeeds([home.setUp.needs.account])}
        disabled={!guest.hasAccount}
        bind:checked={() => rated && guest.hasAccount, (wanted) => (rated = wanted)}
      />
      <Toggle label={words.peopleOnly} hint={words.peopleOnlyHint} bind:checked={peopleOnly} />
      <div class="field dialog-foot">
        <button class="button main" bind:this={submitter}>{words.seek}</button>
      </div>
    </form>
  {/if}
</Dialog>

<style>
  select {
    width: 45%;
  }
</style>
