<!-- @component Asks for a rematch, or answers the one on offer. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { Summary } from '../generated/protocol';
  import { api } from '../net/api';
  import { note, notesOn } from '../room/notes';
  import { text } from '../text';
  import { Attempt } from '../ui/attempt.svelte';
  import Link from '../ui/Link.svelte';
  import { play } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';

  /** With `offerOnly` it is one line, and only while an offer waits for an answer. */
  const { match, offerOnly = false }: { match: LiveMatch; offerOnly?: boolean } = $props();
  const words = text.rematch;
  const attempt = new Attempt();

  /** This match's room tells when a rematch comes or goes, but not who has sat down at it. */
  const REFRESH_MS = 4000;

  let lastRead = $state.raw<Summary>();

  const me = $derived(guest.player?.id);
  const id = $derived(match.room ? match.room.rematch : match.summary.rematch);
  const next = $derived(lastRead?.id === id && lastRead.status !== 'abandoned' ? lastRead : null);
  const calledOff = $derived(!!lastRead && !id);
  const settled = $derived(!!next && next.status !== 'waiting');
  const offered = $derived(!!next?.seats.some((it) => !it.player && it.kept_for === me));
  const asker = $derived(next?.seats.find((it) => it.player === next?.host)?.name ?? '');

  /** A rematch has its match's join code, which only the browsers that typed it know. */
  const noteOrigin = (rematch: string) =>
    note(rematch, {
      follows: match.summary.id,
      code: notesOn(match.summary.id).code ?? notesOn(rematch).code,
    });

  $effect(() => {
    const [wanted, signal] = [id, getAbortSignal()];
    if (!wanted || settled) return;
    noteOrigin(wanted);
    const read = () =>
      api.summary(wanted).then(
        (summary) => signal.aborted || (lastRead = summary),
        // The plain button stays, and accepts just as well.
        () => undefined,
      );
    void read();
    const timer = setInterval(() => document.hidden || void read(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (offered) play('turn');
  });

  function join() {
    attempt.run(async () => {
      const summary = await guest.signed((token) => api.rematch(token, match.summary.id));
      noteOrigin(summary.id);
      router.go(matchPath(summary.id));
    });
  }

  function decline(rematch: string) {
    attempt.run(async () => {
      await guest.signed((token) => api.decline(token, rematch));
      lastRead = await api.summary(rematch);
    });
  }
</script>

<div class="field" aria-live="polite">
  {#if next && offered}
    <div class="offer row">
      <bdi class="grow">{words.offered(asker)}</bdi>
      <button class="button small" disabled={attempt.busy} onclick={() => decline(next.id)}>
        {words.decline}
      </button>
      {#if offerOnly}
        <button
          class="button small main"
          aria-label={words.accept}
          disabled={attempt.busy}
          onclick={join}
        >
          {words.acceptBriefly}
        </button>
      {/if}
    </div>
  {:else if calledOff && !offerOnly}
    <p class="hint">{words.off}</p>
  {/if}
  {#if !offerOnly && next && !offered}
    <Link to={matchPath(next.id)} class="button main">{words.go}</Link>
  {:else if !offerOnly && match.seatsOf(me).length}
    <button class="button main" disabled={attempt.busy} onclick={join}>
      {offered ? words.accept : words.ask}
    </button>
  {/if}
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
</div>

<style>
  p {
    text-align: center;
  }

  .offer {
    padding: 0.3rem 0.3rem 0.3rem 0.6rem;
    border-radius: 0.6rem;
    background: var(--notice);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.15;
  }

  .offer > .button {
    flex: none;
  }
</style>
