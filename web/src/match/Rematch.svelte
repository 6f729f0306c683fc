<!-- @component Asks for a rematch, or answers the one on offer. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { Summary } from '../generated/protocol';
  import { api, persist } from '../net/api';
  import { text } from '../text';
  import { Attempt } from '../ui/attempt.svelte';
  import Link from '../ui/Link.svelte';
  import { play } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';

  const { match }: { match: LiveMatch } = $props();
  const words = text.rematch;
  const attempt = new Attempt();

  const me = $derived(guest.player?.id);
  const id = $derived(match.room?.rematch ?? match.summary.rematch);
  let next = $state.raw<Summary>();

  const stage = $derived.by(() => {
    if (!next) return match.seatsOf(me).length ? 'none' : null;
    if (next.status === 'abandoned') return 'off';
    return next.seats.some((it) => !it.player && it.kept_for === me) ? 'offered' : 'on';
  });
  const asker = $derived(next?.seats.find((it) => it.player === next?.creator)?.name ?? '');

  $effect(() => {
    const wanted = id;
    if (!wanted) return;
    persist(() => api.summary(wanted), getAbortSignal()).then(
      (summary) => (next = summary),
      // The plain button stays, and accepts just as well.
      () => undefined,
    );
  });

  $effect(() => {
    if (stage === 'offered') play('turn');
  });

  function join() {
    attempt.run(async () => {
      const summary = await guest.signed((token) => api.rematch(token, match.summary.id));
      router.go(matchPath(summary.id));
    });
  }
</script>

<div class="field" aria-live="polite">
  {#if stage === 'offered'}<p class="offer"><bdi>{words.offered(asker)}</bdi></p>{/if}
  {#if stage === 'none' || stage === 'offered'}
    <button class="button main" disabled={attempt.busy} onclick={join}>
      {stage === 'none' ? words.ask : words.accept}
    </button>
  {:else if stage === 'on' && next}
    <Link to={matchPath(next.id)} class="button main">{words.go}</Link>
  {:else if stage === 'off'}
    <p class="hint">{words.off}</p>
  {/if}
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
</div>

<style>
  div {
    text-align: center;
  }

  .offer {
    padding: 0.4rem;
    border-radius: 0.6rem;
    background: var(--notice);
    font-weight: 600;
  }
</style>
