<!-- @component Follows one tournament, and shows it for a hand or for a projector. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../app/router.svelte';
  import { api } from '../net/api';
  import { isRefusal } from '../net/refusal';
  import { explain, text } from '../text';
  import LazyPage from '../ui/LazyPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { Feed } from './feed.svelte';
  import Overview from './Overview.svelte';
  import { words } from './text';

  const { id }: { id: string } = $props();
  const feed = new Feed(untrack(() => id));

  const gameId = $derived(feed.value?.game);
  const game = new Reading(() => (gameId ? api.game.bind(null, gameId) : undefined));
  const projected = $derived(router.query.view === 'projector');
  const deadEnd = $derived(
    isRefusal(feed.refusal, 'not_found', 'bad_request')
      ? words.missing
      : feed.refusal && { title: text.unloaded.title, body: explain(feed.refusal) },
  );
</script>

{#if deadEnd}
  <Page title={deadEnd.title}><Message {...deadEnd} /></Page>
{:else if !feed.value || !(game.value || game.error)}
  <Page title={text.loading} offline={feed.offline}><Loading /></Page>
{:else if projected}
  <LazyPage page={import('./projector/Projector.svelte')} given={{ feed }} />
{:else}
  <Overview {feed} tournament={feed.value} game={game.value} />
{/if}
