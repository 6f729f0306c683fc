<!-- @component A live match in whichever state it is. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { link } from '../app/link.svelte';
  import GameTable from '../games/GameTable.svelte';
  import type { Ending } from '../games/table';
  import { isReviewing } from '../review/entry';
  import LazyReview from '../review/LazyReview.svelte';
  import ReviewLinks from '../review/ReviewLinks.svelte';
  import { provideOnward } from '../shell/onward';
  import Talk from '../talk/Talk.svelte';
  import { text } from '../text';
  import { provideBanner } from '../ui/banner.svelte';
  import Loading from '../ui/Loading.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import { whyUnseen } from './dead-ends';
  import { leadFocus } from './focus';
  import Handover from './Handover.svelte';
  import Herald from './Herald.svelte';
  import InTournament from './InTournament.svelte';
  import type { LiveMatch } from './live.svelte';
  import { reportLooking } from './looking';
  import Notices from './Notices.svelte';
  import { Pause } from './pause.svelte';
  import Rematch from './Rematch.svelte';
  import Standings from './Standings.svelte';
  import Status from './Status.svelte';
  import Tools from './Tools.svelte';

  const { match, termsChanged }: { match: LiveMatch; termsChanged: boolean } = $props();
  const words = text.match;

  let herald = $state<Herald>();

  const pause = $derived(new Pause(match));
  const me = $derived(guest.player?.id);
  const mine = $derived(match.seatsOf(me));
  /** Until the start a seat's number can change, so everyone watches as a spectator. */
  const viewers = $derived(match.status === 'waiting' ? [] : mine);
  const viewpoint = $derived(viewers.join());
  const status = $derived(match.frame?.status);
  const name = $derived(match.game.name);

  /** The seat at this screen that is waited for, unless its stand-in will answer. */
  const due = $derived.by(() => {
    if (match.paused) return null;
    const seats = match.waiting.filter((it) => mine.includes(it) && !match.seats[it]?.stand_in);
    return seats.find((it) => it === match.holder) ?? seats[0] ?? null;
  });

  /** Changes whenever there is something new for the keyboard to be led to. */
  const errand = $derived.by(() => {
    if (status === 'finished') return match.summary.status === 'finished' ? null : status;
    if (match.covered) return due === null ? null : `cover ${due} ${match.frame?.seq}`;
    return match.ask && !match.ask.optional && !match.busy ? `${match.seat} ${match.ask.id}` : null;
  });

  const deadEnd = $derived.by(() => {
    if (match.refusal) return whyUnseen(match.refusal);
    if (status === 'failed') return words.failed(match.frame?.failed_entry ?? null);
    if (match.frame?.too_long) return words.tooLong;
    return status === 'abandoned' ? words.abandoned : null;
  });

  const title = $derived.by(() => {
    if (deadEnd) return deadEnd.title;
    const state = match.paused ? text.pause.title : due === null ? name : words.yourTurn;
    return match.chat.unread ? `(${match.chat.unread}) ${state}` : state;
  });

  const reviewing = $derived(isReviewing(match.frame));
  const atTable = $derived(!reviewing && !deadEnd && !!status && status !== 'waiting');

  provideBanner(() => (atTable ? { top: banner, problem: match.problem } : undefined));
  provideOnward(() => (match.summary.tournament ? onward : undefined));

  // Before drawing, so that a player never glimpses the table as a spectator.
  $effect.pre(() => {
    // A new list of the same seats is no reason to watch afresh.
    void viewpoint;
    return untrack(() => match.follow(viewers));
  });

  $effect(() => {
    void me;
    return untrack(() => match.enter());
  });

  const isWanted = $derived(!!me && match.seats.some((it) => (it.player ?? it.kept_for) === me));
  $effect(() => {
    if (isWanted && link.state === 'live') reportLooking(match.summary.id, getAbortSignal());
  });

  $effect(() => {
    if (errand) return untrack(() => leadFocus((label) => herald?.prompt(label)));
  });
</script>

{#snippet outcome(ending: Ending)}
  <Standings table={match} summary={match.summary} {ending} {rematch}>
    <ReviewLinks {match} />
  </Standings>
{/snippet}

{#snippet rematch()}
  {#if match.summary.tournament}
    <InTournament {match} place="result" />
  {:else}
    <Rematch {match} />
  {/if}
{/snippet}

{#snippet onward()}<InTournament {match} place="out" />{/snippet}

{#snippet talk()}<Talk {match} />{/snippet}

{#snippet turn()}<Status {match} {due} shared={mine.length > 1} />{/snippet}

{#snippet notices()}<Notices {match} {pause} {mine} />{/snippet}

{#snippet banner()}{@render turn()}{@render notices()}{/snippet}

{#snippet handover()}
  {#if mine.length > 1 && match.holder !== null}<Handover {match} {mine} seat={match.holder} />{/if}
{/snippet}

<Page
  {title}
  offline={link.state === 'limited' ? text.tooManyPages : link.state === 'lost'}
  status={atTable ? turn : undefined}
>
  {#snippet tools()}
    {#if !deadEnd}<Tools {match} {pause} {name} />{/if}
  {/snippet}

  <InTournament {match} place="strip" />
  {#if reviewing}
    <LazyReview {match} />
  {:else if status === 'abandoned' && match.summary.tournament}
    <InTournament {match} place="stopped" />
  {:else if deadEnd}
    <Message {...deadEnd} />
    {#if status === 'abandoned'}
      <div class="afterwards stack">{@render rematch()}<ReviewLinks {match} />{@render talk()}</div>
    {/if}
  {:else if !status}
    <Loading />
  {:else if status === 'waiting'}
    {#await import('../room/WaitingRoom.svelte')}
      <Loading />
    {:then { default: WaitingRoom }}
      <WaitingRoom {match} seated={mine.length > 0} changed={termsChanged} {talk} />
    {:catch}
      <Message {...text.unloaded} />
    {/await}
  {:else}
    <h1 class="unseen">{name}</h1>
    <GameTable
      game={match.game}
      table={match}
      covered={match.covered}
      {outcome}
      {talk}
      {notices}
      {handover}
    />
  {/if}
  <Herald bind:this={herald} {match} {name} {due} />
</Page>

<style>
  .afterwards {
    width: min(28rem, 100% - 1.5rem);
    margin: -10vh auto 1rem;
  }
</style>
