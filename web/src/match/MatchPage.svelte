<!-- @component Fetches what never changes in a match, and then follows it. -->
<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { connection } from '../app/link.svelte';
  import { loadView } from '../games/registry';
  import { api, persist } from '../net/api';
  import { Refusal } from '../net/refusal';
  import { noteCommitment } from '../review/commitment';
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

  async function load(signal: AbortSignal) {
    const read = <T,>(call: () => Promise<T>) => persist(call, signal, () => (offline = true));
    try {
      const summary = await read(() => api.summary(id));
      noteCommitment(summary);
      if (summary.status === 'failed') deadEnd = text.match.failed(summary.failed_entry);
      else {
        const pinned = read(() => api.pinnedGame(id));
        const [board, info, game] = await Promise.all([
          read(() => api.board(id)),
          pinned,
          loadView(summary.game, pinned),
        ]);
        match = new LiveMatch(connection, { summary, board, info, game });
      }
    } catch (error) {
      deadEnd = whyUnseen(error instanceof Refusal ? error.reason : null);
    }
    offline = false;
  }

  onMount(() => void load(getAbortSignal()));
</script>

{#if match}
  <Match {match} />
{:else}
  <Page title={deadEnd?.title ?? text.loading} {offline}>
    {#if deadEnd}<Message {...deadEnd} />{:else}<Loading />{/if}
  </Page>
{/if}
