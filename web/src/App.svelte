<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { door } from './app/door.svelte';
  import { guest } from './app/guest.svelte';
  import { router } from './app/router.svelte';
  import Home from './home/Home.svelte';
  import MatchPage from './match/MatchPage.svelte';
  import { api, persist } from './net/api';
  import { text } from './text';
  import LazyDialog from './ui/LazyDialog.svelte';
  import LazyPage from './ui/LazyPage.svelte';
  import Message from './ui/Message.svelte';
  import Page from './ui/Page.svelte';

  const route = $derived(router.route);

  // If either fails, the refusal of whatever is tried next tells the same.
  onMount(
    () =>
      void Promise.allSettled([
        persist(api.server, getAbortSignal()).then(({ sign_up }) => (door.closed = !sign_up)),
        guest.hasAccount && guest.refresh(),
      ]),
  );
</script>

<svelte:window onpopstate={() => router.read()} />

{#if route.page === 'home'}
  <Home />
{:else if route.page === 'match'}
  {#key route.id}
    <MatchPage id={route.id} />
  {/key}
{:else if route.page === 'profile'}
  {#key route.id}
    <LazyPage page={import('./people/ProfilePage.svelte')} given={{ id: route.id }} />
  {/key}
{:else if route.page === 'tournament'}
  {#key route.id}
    <LazyPage page={import('./tournament/TournamentPage.svelte')} given={{ id: route.id }} />
  {/key}
{:else if route.page === 'tournaments'}
  <LazyPage page={import('./tournament/TournamentsPage.svelte')} given={{}} />
{:else if route.page === 'leaders'}
  <LazyPage page={import('./people/LeadersPage.svelte')} given={{ chosen: route.game }} />
{:else if route.page === 'account'}
  <LazyPage page={import('./account/AccountPage.svelte')} given={{}} />
{:else if route.page === 'boards'}
  <LazyPage page={import('./boards/MyBoardsPage.svelte')} given={{}} />
{:else if route.page === 'board'}
  {#key route}
    <LazyPage
      page={import('./boards/SavedBoardPage.svelte')}
      given={{ game: route.game, key: route.key }}
    />
  {/key}
{:else if route.page === 'editor'}
  {#key route}
    <LazyPage page={import('./boards/EditorPage.svelte')} given={{ game: route.game }} />
  {/key}
{:else}
  <Page title={text.lost.title}><Message {...text.lost} /></Page>
{/if}

{#if door.way}
  <LazyDialog
    dialog={import('./account/Door.svelte')}
    given={{ onclose: () => (door.way = null) }}
  />
{/if}
