<!-- @component A tournament for a room to read. What does not fit one screen takes turns on it. -->
<script lang="ts">
  import { root, tournamentPath } from '../../app/address';
  import { router } from '../../app/router.svelte';
  import QrCode from '../../room/QrCode.svelte';
  import { words as room } from '../../room/text';
  import { text } from '../../text';
  import Link from '../../ui/Link.svelte';
  import type { Feed } from '../feed.svelte';
  import { fieldOf } from '../field';
  import { TournamentLink } from '../link.svelte';
  import { now } from '../now.svelte';
  import { breakWords, stageWords, winnerWords } from '../stage';
  import { words as all } from '../text';
  import Panel from './Panel.svelte';
  import { screensOf } from './screens';

  const { feed }: { feed: Feed } = $props();
  const words = all.projector;
  const link = new TournamentLink();

  const SCREEN_MS = 10_000;

  let turn = $state(0);
  let held = $state(false);

  const tournament = $derived(feed.value);
  const field = $derived(fieldOf(tournament ?? { standings: [] }));
  const screens = $derived(tournament ? screensOf(tournament, field) : [[]]);
  const count = $derived(screens.length);
  const at = $derived(turn % count);
  const stage = $derived(`${tournament?.round} ${tournament?.status}`);
  const target = $derived(link.to(feed.id));

  const step = (by: number) => (turn = (at + by + count) % count);

  // A new round begins with its tables, and the end with the top of the standings.
  $effect(() => {
    void stage;
    turn = 0;
  });

  $effect(() => {
    void [turn, stage];
    if (held || count < 2) return;
    const timer = setTimeout(step, SCREEN_MS, 1);
    return () => clearTimeout(timer);
  });

  $effect(() => () => void (document.fullscreenElement && document.exitFullscreen()));

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'ArrowRight' || key === 'PageDown') step(1);
    else if (key === 'ArrowLeft' || key === 'PageUp') step(-1);
    else if (key === 'Escape') router.go(tournamentPath(feed.id));
  }

  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
</script>

<svelte:window {onkeydown} />
<svelte:head><title>{text.pageTitle(tournament?.name ?? '')}</title></svelte:head>

{#if tournament}
  {const winner = $derived(winnerWords(tournament, field))}
  <main>
    <header>
      <h1 class="clip"><bdi>{tournament.name}</bdi></h1>
      <p class={['stage clip', { winner }]} role="status">
        <bdi>{feed.offline ? text.reconnecting : (winner ?? stageWords(tournament))}</bdi>
      </p>
    </header>
    <div class="panels">
      {#if tournament.status === 'open' && target}
        <div class="join">
          <h2>{words.join}</h2>
          <QrCode content={target.url} label={room.qr} />
          {#if target.shared}
            <p>{target.url.replace(/^https?:\/\//, '')}</p>
          {:else}
            <p>{room.onlyHere} <code>--listen 0.0.0.0:{root.port || 8080}</code></p>
          {/if}
        </div>
      {/if}
      {#each screens[at] ?? [] as panel (panel.kind)}
        <Panel {tournament} {field} {panel} />
      {/each}
    </div>
    <footer>
      <p class="grow">{tournament.next_round_at ? breakWords(tournament, now()) : ''}</p>
      {#if count > 1}
        <button aria-label={words.previous} onclick={() => step(-1)}>‹</button>
        <span>{words.page(at + 1, count)}</span>
        <button aria-label={words.next} onclick={() => step(1)}>›</button>
        <button aria-pressed={held} onclick={() => (held = !held)}>{words.hold}</button>
      {/if}
      {#if document.fullscreenEnabled}<button onclick={toggleFullScreen}>{words.full}</button>{/if}
      <Link to={tournamentPath(feed.id)} aria-label={words.leave} title={words.leave}>✕</Link>
    </footer>
  </main>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    padding: 0.5em 0.8em 0.1em;
    overflow: hidden;
    font-size: min(3.4vh, 3vw);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }

  h1,
  .stage {
    font: 600 1.7em/1.3 var(--display);
  }

  .stage {
    flex: none;
    max-width: 65%;
    color: var(--accent);
  }

  .winner {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--notice);
    color: var(--ink);
  }

  .panels {
    display: flex;
    flex: 1;
    gap: 1.2em;
    min-height: 0;
  }

  .join {
    --side: min(58vh, 30vw);
    display: grid;
    flex: none;
    align-content: start;
    gap: 0.25em;
    width: var(--side);
  }

  .join h2 {
    font-size: 1em;
  }

  .join > :global(div) {
    width: var(--side);
    height: var(--side);
  }

  .join p {
    font-size: 0.8em;
  }

  footer {
    display: flex;
    align-items: center;
    color: var(--soft);
    font-size: max(0.8125rem, 0.55em);
    white-space: nowrap;
  }

  footer p {
    color: var(--accent);
    font-size: 1.8em;
    font-weight: 600;
    line-height: 1;
  }

  footer > :global(:is(button, a)) {
    min-width: 2.2em;
    padding: 0.35em 0.6em;
    border-radius: 0.4em;
    color: inherit;
    text-align: center;
    text-decoration: none;
  }

  footer > :global(:is(button, a):hover),
  [aria-pressed='true'] {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }

  @media (orientation: portrait) {
    .panels {
      flex-direction: column;
    }

    .join {
      --side: min(30vh, 60vw);
      align-self: center;
    }
  }
</style>
