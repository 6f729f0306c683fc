<!-- @component A match before its start, for its host, its guests and onlookers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { coverOf } from '../games/registry';
  import { boardWords } from '../home/boards';
  import Emblem from '../home/Emblem.svelte';
  import { gameName } from '../home/shipped';
  import { clockWords } from '../home/terms';
  import type { LiveMatch } from '../match/live.svelte';
  import Notifications from '../match/Notifications.svelte';
  import { api } from '../net/api';
  import { text } from '../text';
  import { Attempt } from '../ui/attempt.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Harbour from '../ui/Harbour.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Invitation from './Invitation.svelte';
  import JoinForm from './JoinForm.svelte';
  import { isOpen } from './seats';
  import Seats from './Seats.svelte';
  import Terms from './Terms.svelte';
  import { words } from './text';

  interface Props {
    match: LiveMatch;
    seated: boolean;
    /** The host has changed the terms since the page opened. */
    changed: boolean;
    talk?: Snippet;
  }

  const { match, seated, changed, talk }: Props = $props();
  const attempt = new Attempt();

  let cancelling = $state(false);
  let changing = $state(false);

  const { id, needs_code, played_on_from: from } = $derived(match.summary);
  const game = $derived(match.info);
  const cover = $derived(coverOf(game));
  const me = $derived(guest.player?.id);
  const hosting = $derived(match.host === me);
  /** A host with nobody to pass the table to cancels it instead. */
  const hasHeir = $derived(
    match.seats.some((it) => it.player && it.player !== me && !it.outside_bot),
  );
  const open = $derived(match.seats.filter(isOpen).length);
  const invitees = $derived(
    match.seats.flatMap((it) => (it.kept_for && it.account && it.name) || []),
  );
  /** A position needs all its seats. */
  const least = $derived(from == null ? game.min_seats : match.seats.length);
  const tooFew = $derived(match.seats.length - open < least);
  const removed = $derived(!seated && !!me && !!match.room?.removed?.includes(me));

  const ask = (call: (token: string, id: string) => Promise<unknown>) =>
    attempt.run(() => guest.signed((token) => call(token, id)));
</script>

<div class="room">
  <section class="card welcome">
    <div class="scene">
      {#if cover}<img src={cover} alt="" />{:else}<Harbour strip />{/if}
    </div>
    <div class="stack">
      <div class="field">
        <div class="row">
          <Emblem {game} size={44} />
          <div class="grow">
            <h1>{gameName(game)}</h1>
            {#if match.summary.board}<p><b><bdi>{boardWords(match.summary.board)}</bdi></b></p>{/if}
            <p class="hint">{clockWords(match.summary.clock)}</p>
          </div>
          {#if hosting && !match.summary.rated}
            <button
              class="button small change"
              aria-label={words.changeTitle}
              onclick={() => (changing = true)}
            >
              {words.change}
            </button>
          {/if}
        </div>
        <p class="awaited" role="status">{words.open(open)}</p>
      </div>
      {#if from != null}<p class="callout">{text.match.playedOn(from)}</p>{/if}
      {#if changed && !hosting}<p class="callout" role="alert">{words.changed}</p>{/if}
      {#if removed}
        <p class="callout" role="alert">{words.removed}</p>
      {:else if !seated}
        <JoinForm summary={match.summary} seats={match.seats} />
      {/if}
      {#if (seated || hosting) && invitees.length}
        <p class="callout">{words.invitees(invitees)}</p>
      {/if}
      {#if seated || hosting}<Invitation {id} needsCode={needs_code} />{/if}
    </div>
  </section>

  <div class="stack side">
    <section class="card stack">
      <h2>{words.players}</h2>
      <Seats {match} game={hosting ? game : undefined} {attempt}>
        {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
        {#if hosting}
          <div class="actions last">
            <button
              class="button main"
              disabled={tooFew}
              aria-disabled={attempt.busy}
              onclick={() => ask(api.start)}
            >
              {words.start}
            </button>
            <button class="button" onclick={() => (cancelling = true)}>{words.cancel}</button>
          </div>
        {/if}
        {#if hosting ? hasHeir : seated}
          <button class="button" aria-disabled={attempt.busy} onclick={() => ask(api.leave)}>
            {hosting ? words.passOn : words.leave}
          </button>
        {/if}
        {#if hosting}
          <p class={['hint', { enough: !tooFew }]}>
            {(match.summary.rated ? words.tooFewRated : words.tooFew)(
              least - match.seats.filter(({ out }) => out).length,
            )}
          </p>
        {/if}
      </Seats>
    </section>
    <Terms summary={match.summary} {game} />
  </div>

  {#if seated}<Notifications {match} offer />{/if}
  {@render talk?.()}
</div>

{#if changing}
  <LazyDialog
    dialog={import('./ChangeTerms.svelte')}
    given={{ match, onclose: () => (changing = false) }}
  />
{/if}

{#if cancelling}
  <Confirm
    title={words.cancel}
    body={words.cancelBody}
    yes={words.cancel}
    no={words.keep}
    onconfirm={() => ask(api.cancel)}
    onclose={() => (cancelling = false)}
  />
{/if}

<style>
  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    max-width: 34rem;
    margin: 0 auto;
    padding: 0 0.75rem 2rem;
  }

  .welcome {
    padding: 0;
    overflow: hidden;
  }

  .welcome > .stack {
    padding: 1rem;
  }

  .scene {
    height: 7.5rem;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .change {
    flex: none;
  }

  /* These two keep their room, so that a change of seats moves no button. */
  .awaited {
    min-height: 2lh;
  }

  .enough {
    visibility: hidden;
  }

  .last {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  @media (width >= 48rem) {
    .room {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
      max-width: 62rem;
      padding-top: 0.5rem;
    }

    .awaited {
      min-height: 0;
    }

    .side {
      grid-area: 1 / 2 / 3;
    }

    .scene {
      height: clamp(9rem, 15vw, 12rem);
    }
  }
</style>
