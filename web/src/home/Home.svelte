<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import type { GameInfo } from '../generated/protocol';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Hero from './Hero.svelte';
  import { Listing } from './listing.svelte';
  import Lobby from './Lobby.svelte';
  import MyMatches from './MyMatches.svelte';
  import NewMatch from './NewMatch.svelte';
  import { words } from './text';
  import { isKeptFor, isTurnOf } from './turn';

  /** The oldest match may be the one that waits for me, so this is far more than a page. */
  const MOST_OF_MINE = 500;

  /** Games from files come, change and go. */
  const REFRESH_MS = 4000;

  const mine = new Listing();
  const open = new Listing();
  const running = new Listing();

  let games = $state.raw<GameInfo[]>();
  let problem = $state<string>();
  let unreached = $state(false);
  let tries = $state(0);
  let ownList = $state<HTMLElement>();
  let tournaments = $state.raw({ live: 0, invited: 0 });
  let lobby = $state<HTMLElement>();

  const token = $derived(guest.player?.token);
  const due = $derived(mine.matches?.filter((it) => isTurnOf(guest.player?.id, it)).length);
  const invited = $derived(
    (mine.matches?.filter((it) => isKeptFor(guest.player?.id, it)).length ?? 0) +
      tournaments.invited,
  );
  /** What waits for the player. */
  const call = $derived(due ? words.mine.due(due) : invited ? words.mine.invited(invited) : '');
  const offline = $derived(unreached || open.offline || running.offline);

  $effect(() => {
    void tries;
    problem = undefined;
    persist(api.games, getAbortSignal(), () => (unreached = true))
      .then((list) => (games = list.games))
      .catch((error) => (problem = explain(error)))
      .finally(() => (unreached = false));
  });

  async function refresh() {
    if (!games || document.hidden) return;
    const list = await api.games().catch(() => undefined);
    if (list && JSON.stringify(list.games) !== JSON.stringify(games)) games = list.games;
  }

  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function jumpTo(list: HTMLElement | undefined) {
    list?.scrollIntoView();
    list?.querySelector('a')?.focus();
  }

  const readMine = (as: string, before?: number) =>
    guest.using(as, () => api.myMatches(as, before));

  $effect(() => {
    const as = token;
    mine.matches = undefined;
    mine.problem = null;
    if (as) return untrack(() => mine.follow((before) => readMine(as, before), MOST_OF_MINE));
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#snippet shortcuts()}
  {#if open.matches?.length}
    <button type="button" class="button small" onclick={() => jumpTo(lobby)}>
      {words.toLobby}
    </button>
  {/if}
  {#if mine.matches?.length || tournaments.live}
    <button type="button" class={['button small', { main: call }]} onclick={() => jumpTo(ownList)}>
      {call ||
        (mine.matches?.length ? words.mine.count(mine.matches.length) : words.mine.tournaments)}
    </button>
  {/if}
{/snippet}

<Page title={call || words.title} {offline}>
  <div class="home">
    {#if games?.length && !door.barred}
      <NewMatch {games} {shortcuts} />
    {:else}
      <Hero {shortcuts}>
        {#if door.barred}
          <AboutGuests />
        {:else if games || problem || unreached}
          <p role="alert">{games ? words.noGames : (problem ?? words.offline)}</p>
          {#if problem}<button class="button" onclick={() => tries++}>{words.retry}</button>{/if}
        {:else}
          <Loading />
        {/if}
      </Hero>
    {/if}
    {#if games}
      <div class="stack" bind:this={ownList}>
        <MyMatches {games} listing={mine} />
        {#if token}
          {#await import('../tournament/MyTournaments.svelte') then { default: MyTournaments }}
            <MyTournaments {games} current oncount={(counts) => (tournaments = counts)} />
          {/await}
        {/if}
        <div class="stack" bind:this={lobby}>
          <Lobby {games} status="waiting" listing={open} />
          <Lobby {games} status="playing" listing={running} />
        </div>
      </div>
    {/if}
  </div>
</Page>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    max-width: 36rem;
    margin: 0 auto;
    padding: 0 0.75rem 2rem;
  }

  @media (width >= 48rem) {
    .home {
      grid-template: auto 1fr / minmax(0, 1fr) clamp(20rem, 30%, 26rem);
      column-gap: clamp(0.75rem, 1.6vw, 1.5rem);
      max-width: 86rem;
      padding-top: 0.5rem;
    }
  }
</style>
