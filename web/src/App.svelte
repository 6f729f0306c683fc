<script lang="ts">
  import { router } from './app/router.svelte';
  import Home from './home/Home.svelte';
  import MatchPage from './match/MatchPage.svelte';
  import { text } from './text';
  import Message from './ui/Message.svelte';
  import Page from './ui/Page.svelte';

  const route = $derived(router.route);
</script>

<svelte:window onpopstate={() => router.read()} />

{#if route.page === 'home'}
  <Home />
{:else if route.page === 'match'}
  {#key route.id}
    <MatchPage id={route.id} />
  {/key}
{:else}
  <Page title={text.lost.title}><Message {...text.lost} /></Page>
{/if}
