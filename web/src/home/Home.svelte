<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import type { GameInfo } from '../generated/protocol';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import { words } from './text';
  import Harbour from '../ui/Harbour.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import MyMatches from './MyMatches.svelte';
  import NewMatch from './NewMatch.svelte';

  let games = $state.raw<GameInfo[]>();
  let problem = $state<string>();
  let offline = $state(false);

  onMount(() => {
    persist(api.games, getAbortSignal(), () => (offline = true))
      .then((list) => (games = list.games))
      .catch((error) => (problem = explain(error)))
      .finally(() => (offline = false));
  });
</script>

<Page title={words.title} {offline}>
  {#snippet tools()}
    {#if guest.player}<span class="hint clip">{words.playingAs(guest.player.name)}</span>{/if}
  {/snippet}

  <div class="home">
    <div class="stack">
      <section class="hero card">
        <div class="words stack">
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </div>
        <div class="scene"><Harbour strip /></div>
      </section>
      {#if games}<MyMatches {games} />{/if}
    </div>
    {#if games}
      <NewMatch {games} />
    {:else if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else}
      <Loading />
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

  .hero {
    padding: 0;
    overflow: hidden;
  }

  .words {
    gap: 0.4rem;
    padding: 1rem;
  }

  h1 {
    font-size: clamp(1.55rem, 3.4vw, 2.5rem);
  }

  .scene {
    height: 8.5rem;
  }

  @media (width >= 60rem) {
    .home {
      grid-template-columns: minmax(0, 1fr) 30rem;
      gap: 1.5rem;
      max-width: 70rem;
      padding-top: 3vh;
    }

    .words {
      padding: 1.75rem;
    }

    .scene {
      height: 20rem;
    }
  }
</style>
