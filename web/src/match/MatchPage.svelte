<!-- @component Fetches what never changes once a match has started, and then follows it. -->
<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { connection } from '../app/link.svelte';
  import { loadView } from '../games/registry';
  import type { Summary } from '../generated/protocol';
  import { api, persist } from '../net/api';
  import { Refusal } from '../net/refusal';
  import { noteCommitment } from '../review/commitment';
  import Cancelled from '../room/Cancelled.svelte';
  import { haveSameRules, haveSameTerms } from '../room/terms';
  import { text } from '../text';
  import Loading from '../ui/Loading.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import { whyUnseen } from './dead-ends';
  import { LiveMatch } from './live.svelte';
  import Match from './Match.svelte';

  const { id }: { id: string } = $props();

  let match = $state.raw<LiveMatch>();
  let deadEnd = $state.raw<{ title: string; body: string }>();
  let offline = $state(false);
  let termsChanged = $state(false);

  /** A match that has started may be of another game than its waiting room was. */
  const hasLeftRoom = $derived(match?.summary.status === 'waiting' && match.status !== 'waiting');

  async function readFixtures(summary: Summary, read: <T>(call: () => Promise<T>) => Promise<T>) {
    const pinned = read(() => api.pinnedGame(id));
    const [board, info, game] = await Promise.all([
      read(() => api.board(id)),
      pinned,
      loadView(summary.game, pinned),
    ]);
    await game.prepare?.(board);
    return { board, info, game };
  }

  /** `room` is the match as it is on show. It stays while it is waiting, on the same terms. */
  async function load(signal: AbortSignal, room?: LiveMatch) {
    const read = <T,>(call: () => Promise<T>) => persist(call, signal, () => (offline = true));
    try {
      const summary = await read(() => api.summary(id));
      noteCommitment(summary);
      if (summary.status === 'failed') deadEnd = text.match.failed(summary.failed_entry);
      else if (!room || summary.status !== 'waiting' || !haveSameTerms(summary, room.summary)) {
        const { board, info, game } =
          room && haveSameRules(summary, room.summary) ? room : await readFixtures(summary, read);
        signal.throwIfAborted();
        match = new LiveMatch(connection, { summary, board, info, game });
        termsChanged = !!room;
      }
    } catch (error) {
      if (!signal.aborted) deadEnd = whyUnseen(error instanceof Refusal ? error.reason : null);
    }
    offline = false;
  }

  onMount(() => void load(getAbortSignal()));

  // Every change to a waiting room sends its seats again, a change of terms included.
  $effect(() => {
    if (match?.summary.status !== 'waiting') return;
    void match.seats;
    void load(getAbortSignal(), match);
  });
</script>

{#if match?.summary.status === 'abandoned' && !match.summary.started_at}
  <Cancelled {id} />
{:else if match && !hasLeftRoom && !deadEnd}
  {#key match}<Match {match} {termsChanged} />{/key}
{:else}
  <Page title={deadEnd?.title ?? text.loading} {offline}>
    {#if deadEnd}<Message {...deadEnd} />{:else}<Loading />{/if}
  </Page>
{/if}
