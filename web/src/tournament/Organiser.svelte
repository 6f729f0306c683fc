<!-- @component What an organiser does to the whole tournament. -->
<script lang="ts">
  import type { GameInfo, Tournament } from '../generated/protocol';
  import BotOptions from '../ui/BotOptions.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import type { Feed } from './feed.svelte';
  import { TournamentRequest } from './request.svelte';
  import RosterDialog from './RosterDialog.svelte';
  import { takesEntries } from './situation';
  import { words as all } from './text';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    game: GameInfo | undefined;
  }

  const { feed, tournament, game }: Props = $props();
  const id = $props.id();
  const words = all.organiser;
  const request = new TournamentRequest();

  let open = $state<'roster' | 'cancel' | null>(null);
  const onclose = () => (open = null);

  let bot = $derived(game?.bots[0]);
  const least = $derived(Math.max(2, game?.min_seats ?? 2));
  const tooFew = $derived(
    tournament.standings.filter((it) => it.status === 'active').length < least,
  );
  const paused = $derived(tournament.status === 'paused');
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.title}</h2>
  {#if tournament.status === 'open'}
    <div class="field">
      <button
        class="button main"
        disabled={tooFew}
        aria-disabled={request.busy}
        onclick={() => request.send(feed, 'start', {})}
      >
        {words.start}
      </button>
      <p class={['hint', { enough: !tooFew }]}>{words.tooFew(least)}</p>
    </div>
  {:else}
    <button
      class={['button', { main: paused }]}
      aria-disabled={request.busy}
      onclick={() => request.send(feed, 'pause', { paused: !paused })}
    >
      {paused ? words.resume : words.pause}
    </button>
  {/if}
  {#if takesEntries(tournament) && game?.bots.length && !tournament.rated}
    <div class="row">
      <select class="grow" aria-label={words.serverBot} bind:value={bot}>
        <BotOptions bots={game.bots} />
      </select>
      <button
        class="button"
        aria-disabled={request.busy}
        onclick={() => request.send(feed, 'roster', { roster: [`bot:${bot}`] })}
      >
        {words.addBot}
      </button>
    </div>
  {/if}
  <div class="actions">
    {#if takesEntries(tournament)}
      <button class="button small" onclick={() => (open = 'roster')}>{words.roster}</button>
    {/if}
    <button class="button small danger" onclick={() => (open = 'cancel')}>{words.cancel}</button>
  </div>
  {#if takesEntries(tournament) && tournament.invited.length}
    <p class="hint" role="status">{words.invited(tournament.invited.length)}</p>
  {/if}
  {#if request.problem}<p class="problem" role="alert">{request.problem}</p>{/if}
</section>

{#if open === 'roster'}
  <RosterDialog {feed} {onclose} />
{:else if open === 'cancel'}
  <Confirm
    title={words.cancel}
    body={words.cancelBody}
    yes={words.cancel}
    no={words.keep}
    onconfirm={() => request.send(feed, 'cancel', {})}
    {onclose}
  />
{/if}

<style>
  /* It keeps its room, so that a new entrant moves no button. */
  .enough {
    visibility: hidden;
  }
</style>
