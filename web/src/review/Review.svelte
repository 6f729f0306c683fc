<!-- @component A match that is over: its replay, chart and dice. The address keeps the place. -->
<script lang="ts">
  import { getAbortSignal, onMount, untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { withQuery } from '../app/query';
  import { router } from '../app/router.svelte';
  import GameTable from '../games/GameTable.svelte';
  import type { Ending, GameView } from '../games/table';
  import type { Frame } from '../generated/protocol';
  import type { LiveMatch } from '../match/live.svelte';
  import InTournament from '../match/InTournament.svelte';
  import Rematch from '../match/Rematch.svelte';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Link from '../ui/Link.svelte';
  import Caption from './Caption.svelte';
  import Chart from './chart/Chart.svelte';
  import FairDice from './dice/FairDice.svelte';
  import { tabsOf, type Tab } from './entry';
  import Places from './Places.svelte';
  import { Replay } from './replay.svelte';
  import { text } from './text';
  import Transport from './Transport.svelte';

  const { match, game }: { match: LiveMatch; game: GameView } = $props();

  /** Browsers limit how often the address may change, and a scrubber moves faster. */
  const ADDRESS_DELAY_MS = 300;

  const id = $derived(match.summary.id);
  const replay = untrack(() => new Replay(match, match.frame?.seq ?? 0));
  const tabs = $derived(tabsOf(game));
  const tab = $derived(tabs.find((it) => it.tab === router.query.tab)?.tab ?? 'replay');
  const addressed = $derived(Number(router.query.at));

  let problem = $state<string | null>(null);
  let offline = $state(false);
  /** The position from which a new match is being set up. */
  let origin = $state.raw<Frame>();
  let signal: AbortSignal;

  async function load() {
    const { seat } = replay;
    const as = seat !== null && guest.player ? { seat, token: guest.player.token } : undefined;
    const stumble = () => (offline = true);
    problem = null;
    try {
      await replay.load(async (from) => {
        const page = await persist(() => api.frames(id, from, as), signal, stumble);
        offline = false;
        return page;
      });
    } catch (error) {
      problem = explain(error);
    }
  }

  function show(next: Tab) {
    router.amend({ at: String(replay.at), tab: next === 'replay' ? null : next });
  }

  function jump(seq: number) {
    replay.go(seq);
    show('replay');
  }

  function playOn() {
    replay.playing = false;
    origin = replay.frame;
  }

  onMount(() => {
    signal = getAbortSignal();
    void load();
  });

  $effect.pre(() => {
    const seq = addressed;
    untrack(() => replay.go(seq));
  });

  $effect(() => {
    const at = String(replay.at);
    const timer = setTimeout(() => router.amend({ at }), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet outcome(ending: Ending)}
  <Places table={replay} {ending} />
{/snippet}

{#snippet caption(onlog?: () => void)}<Caption {replay} {game} {onlog} />{/snippet}

<div class={['review', { fitted: tab === 'replay' }]}>
  <h1 class="unseen">{text.title(game.name)}</h1>
  <div class="bar card">
    <nav class="row" aria-label={text.parts}>
      <Link to={withQuery({ at: null, tab: null })} class="button small" aria-label={text.leave}>
        ←
      </Link>
      <div class="tabs grow">
        {#each tabs as it (it.tab)}
          <button aria-pressed={it.tab === tab} onclick={() => show(it.tab)}>{it.title}</button>
        {/each}
      </div>
      <a
        class="button small"
        href={api.recordAddress(id)}
        download="rondel-{id}.json"
        aria-label={text.record}
        title={text.record}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 3v12m-5-5 5 5 5-5M4 20h16" /></svg>
      </a>
    </nav>
    {#if tab !== 'dice'}
      <Transport {replay}>
        <button
          class="button small play-on"
          disabled={!replay.frame || !!replay.result}
          onclick={playOn}
        >
          {text.playOn.button}
        </button>
      </Transport>
    {/if}
    {#if problem}
      <p class="loading row card" role="alert">
        <span class="grow problem">{problem}</span>
        <button class="button small" onclick={load}>{text.retry}</button>
      </p>
    {:else if !replay.complete}
      <label class="loading row hint card">
        {offline ? text.offline : text.loading}
        <progress class="grow" value={replay.frames.length} max={replay.last + 1}></progress>
      </label>
    {/if}
  </div>
  <div class="offer"><Rematch {match} offerOnly /></div>
  <InTournament {match} place="replay" />

  {#if tab === 'replay'}
    {#if replay.frame}<GameTable {game} table={replay} {outcome} {caption} />{/if}
  {:else if replay.complete}
    <div class="sheet">
      {#if tab === 'chart' && game.chart}
        <Chart {replay} chart={game.chart} {jump} />
        <div class="caption">{@render caption()}</div>
      {:else if game.dice}
        <FairDice
          summary={match.summary}
          frames={replay.frames}
          dice={game.dice}
          late={game.showsDiceLate}
          {jump}
        />
      {/if}
    </div>
  {/if}
</div>

{#if origin}
  <LazyDialog
    dialog={import('./PlayOn.svelte')}
    given={{
      match,
      entry: origin.seq,
      waiting: origin.waiting,
      onclose: () => (origin = undefined),
    }}
  />
{/if}

<style>
  .review {
    --control: 2.25rem;
  }

  .bar {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0.25rem 0.75rem;
    margin: 0 0.3rem 0.3rem;
    padding: 0.25rem;
  }

  nav {
    gap: 0.25rem;
  }

  nav > :global(.button.small) {
    flex: none;
    min-height: var(--control);
  }

  .button.small.play-on {
    flex: none;
    min-height: var(--control);
  }

  /* In two lines it leaves the scrubber room, and takes none from the table. */
  @media (width < 68.75rem) {
    .button.small.play-on {
      width: 4.9rem;
      min-height: 1.9rem;
      padding: 0 0.2rem;
      font-size: 0.75rem;
      line-height: 1.05;
      white-space: normal;
    }
  }

  .offer:has(:global(button)) {
    margin: 0 0.3rem 0.3rem;
  }

  .tabs {
    display: flex;
    border-radius: 0.6rem;
    background: var(--well);
  }

  .tabs button {
    flex: 1 1 auto;
    min-height: var(--control);
    padding: 0 0.3rem;
    border-radius: 0.6rem;
    font-size: 0.8125rem;
    overflow-wrap: break-word;
    font-weight: 600;
    line-height: 1.1;
  }

  .tabs [aria-pressed='true'] {
    background: var(--accent);
    color: var(--card);
  }

  svg {
    width: 1rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
  }

  .fitted {
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--bar) - var(--strip, 0px));
  }

  /* It lies over the table, which so keeps its size when the last frame has come. */
  .loading {
    position: absolute;
    z-index: 5;
    inset: calc(100% + 0.2rem) 0 auto;
    padding: 0.3rem 0.6rem;
  }

  .caption {
    min-height: 4rem;
    padding: 0.5rem;
  }

  .sheet {
    max-width: 72rem;
    margin: 0 auto;
    padding: 0.25rem 0.5rem 1rem;
  }

  @media (height < 40rem) {
    .review {
      --control: 2rem;
    }
  }

  @media (width >= 50rem) {
    .bar {
      grid-template-columns: clamp(20rem, 30%, 25rem) minmax(0, 1fr);
    }
  }

  @media (width >= 68.75rem) {
    .bar {
      margin: 0 0.75rem 0.5rem;
      padding: 0.4rem;
    }
  }
</style>
