<!-- @component Tells the person at this screen what is happening to them, and what to press. -->
<script lang="ts">
  import { matchPath } from '../app/address';
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import { recall, remember } from '../app/storage';
  import type { Tournament } from '../generated/protocol';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Doors from '../ui/Doors.svelte';
  import Link from '../ui/Link.svelte';
  import NameField from '../ui/NameField.svelte';
  import type { Feed } from './feed.svelte';
  import type { Field } from './field';
  import { now } from './now.svelte';
  import { points } from './points';
  import { TournamentRequest } from './request.svelte';
  import { isOver, matchOf, situationOf, standingOf, winnersOf } from './situation';
  import { breakWords, winnerWords } from './stage';
  import { words as all } from './text';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    field: Field;
    /** It stands under a match's result, where there is room only for what is next. */
    brief?: boolean;
    /** A match that the player is out of, though it may go on. */
    left?: string;
  }

  const { feed, tournament, field, brief = false, left }: Props = $props();
  const words = all.own;
  const request = new TournamentRequest();

  const JOINING = ['invited', 'mayJoin', 'mayJoinLate'];

  let withdrawing = $state(false);
  /** The last forfeit after which the entrant said that they are here. */
  let answered = $state(recall('forfeit'));

  const me = $derived(guest.player?.id);
  const own = $derived(standingOf(tournament, me));
  const situation = $derived(situationOf(tournament, me, left));
  const table = $derived(matchOf(tournament, me));
  const match = $derived(table === left ? undefined : table);
  const joining = $derived(JOINING.includes(situation));
  /** An organiser need not play, and is not urged to. */
  const aside = $derived(!own && tournament.organiser.id === me && !isOver(tournament));
  const isIn = $derived(own?.status === 'active' && own.out_in == null && !isOver(tournament));
  const forfeit = $derived(isIn && own?.forfeits ? `${feed.id} ${me} ${own.forfeits}` : null);
  const doubted = $derived(!!forfeit && forfeit !== answered);
  const asksIfHere = $derived(doubted && !match && tournament.round < tournament.rounds);
  const resting = $derived(situation === 'waiting' || situation === 'bye');
  const unfinished = $derived(
    new Set(tournament.tables.flatMap((it) => (it.result ? [] : `${it.round} ${it.number}`))).size,
  );

  const [heading, advice] = $derived.by(() => {
    const [usual, next] = all.situations[situation];
    if (own && winnersOf(tournament).length === 1 && own.rank === 1) return [words.youWon];
    if (situation === 'finished') return [winnerWords(tournament, field) ?? usual];
    if (!resting || tournament.round < tournament.rounds) return [usual, next];
    return situation === 'bye' ? [usual, words.byeLast] : words.lastRound;
  });

  async function join() {
    const before = own?.forfeits;
    if (!(await request.send(feed, 'join', {})) || !before) return;
    answered = `${feed.id} ${me} ${before}`;
    remember('forfeit', answered);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void join();
  }

  const withdraw = () => request.send(feed, 'withdraw', {});
</script>

<div class={['stack', situation, { brief, panel: !brief && !aside }]}>
  {#if !aside}
    <div class="field" role="status">
      <h2><bdi>{heading}</bdi></h2>
      {#if advice && !(brief && (situation === 'seated' || asksIfHere))}<p class="advice">
          {advice}
        </p>{/if}
    </div>
  {/if}
  {#if tournament.next_round_at}
    <p class="label">{breakWords(tournament, now())}</p>
  {:else if resting && unfinished}
    <p class="advice">{words.stillPlaying(unfinished)}</p>
  {/if}

  {#if match}
    <Link to={matchPath(match)} class="button main big" onfollow={() => doubted && void join()}>
      {words.go}
    </Link>
  {/if}

  {#if joining && door.barred}
    <AboutGuests />
  {:else if joining && tournament.rated && !guest.hasAccount}
    <p class="callout">{words.accountsOnly}</p>
    <Doors />
  {:else if joining && aside}
    <button class="button" aria-disabled={request.busy} onclick={join}>{words.joinToo}</button>
  {:else if joining}
    <form class="stack" onsubmit={submit}>
      <NameField always />
      <button class="button main big" aria-disabled={request.busy}>{words.join}</button>
    </form>
    {#if situation === 'invited'}
      <button class="button small" onclick={withdraw}>{words.decline}</button>
    {/if}
  {:else if situation === 'rosterOnly' && !guest.hasAccount}
    <Doors />
  {:else if situation === 'absent' || situation === 'withdrawn'}
    <button class="button main big" aria-disabled={request.busy} onclick={join}>
      {words.comeBack}
    </button>
  {:else if asksIfHere}
    <p class="callout" role="alert">{words.forfeited}</p>
    <button class="button main" aria-disabled={request.busy} onclick={join}>{words.here}</button>
  {/if}
  {#if request.problem}<p class="problem" role="alert">{request.problem}</p>{/if}

  {#if own && !brief}
    <div class="row">
      <p class="advice grow">
        {#if tournament.round > 0 && (tournament.format !== 'knockout' || !isIn)}
          {words.place(own.rank, field.size, points(own.points))}
        {/if}
      </p>
      {#if isIn}
        <button
          class="button small"
          onclick={() => (tournament.status === 'open' ? withdraw() : (withdrawing = true))}
        >
          {words.withdraw}
        </button>
      {/if}
    </div>
  {/if}
</div>

{#if withdrawing}
  <Confirm
    title={words.withdrawTitle}
    body={words.withdrawBody}
    yes={words.withdraw}
    no={words.stay}
    onconfirm={withdraw}
    onclose={() => (withdrawing = false)}
  />
{/if}

<style>
  .stack {
    gap: 0.5rem;
  }

  .stack:not(:has(> *)) {
    display: none;
  }

  .panel {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .panel:is(.seated, .finished, .absent) {
    padding: 0.75rem;
    border: 0;
    border-radius: 0.6rem;
    background: var(--notice);
  }

  .advice {
    font-size: 0.9375rem;
  }

  .panel :global(.big) {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }

  .brief {
    gap: 0.25rem;
    text-align: center;
  }

  .brief h2 {
    font-size: 1rem;
  }

  .brief :is(.advice, .callout) {
    font-size: 0.8125rem;
    line-height: 1.2;
  }
</style>
