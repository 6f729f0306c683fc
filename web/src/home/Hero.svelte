<!-- @component The welcome, and the shortest way into a game. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import type { GameInfo } from '../generated/protocol';
  import Harbour from '../ui/Harbour.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import { usualSeats } from './setup';
  import { gameName } from './shipped';
  import { Starter } from './starter.svelte';
  import { words } from './text';

  interface Props {
    games: GameInfo[] | undefined;
    /** The one that its buttons start. */
    game: GameInfo | undefined;
    /** On a narrow screen the lobby is far below. Given only while it has open tables. */
    toLobby?: () => void;
  }

  const { games, game, toLobby }: Props = $props();
  const starter = new Starter();

  let seeking = $state(false);

  const shared = $derived(games?.filter((it) => it.max_seats > 1) ?? []);
</script>

<section class="card">
  <div class="scene"><Harbour strip /></div>
  <div class="words stack">
    <h1>{words.title}</h1>
    {#if !door.closed}<p>{words.lead}</p>{/if}
    {#if !door.barred}<div class="play actions">
        {#if game?.bots.length}
          <button
            class="button main"
            aria-disabled={starter.busy}
            onclick={() => starter.start({ game: game.id, seats: usualSeats(game) })}
          >
            {words.playNow(gameName(game))}
          </button>
        {/if}
        {#if game && game.max_seats > 1}
          <button
            class="button"
            aria-disabled={starter.busy}
            onclick={() => starter.start({ game: game.id, seats: usualSeats(game, 'open') })}
          >
            {words.invite}
          </button>
        {/if}
        {#if shared.length}
          <button class="button" onclick={() => (seeking = true)}>{words.quick}</button>
        {/if}
      </div>{/if}
    {#if toLobby}<button class="to-lobby" onclick={toLobby}>{words.toLobby}</button>{/if}
    {#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}
  </div>
</section>

{#if seeking}
  <LazyDialog
    dialog={import('../quick/QuickMatch.svelte')}
    given={{ games: shared, onclose: () => (seeking = false) }}
  />
{/if}

<style>
  section {
    padding: 0;
    overflow: hidden;
  }

  .scene {
    aspect-ratio: 5 / 2;
  }

  .scene > :global(svg) {
    aspect-ratio: inherit;
  }

  .words {
    gap: 0.4rem;
    padding: 1rem;
  }

  h1 {
    font-size: clamp(1.55rem, 3.4vw, 2.4rem);
  }

  .play {
    min-height: 3rem;
    margin-top: 0.4rem;
    font-size: 1.0625rem;
  }

  .play > .main {
    flex-basis: 100%;
    min-height: 3rem;
  }

  .to-lobby {
    padding-top: 0.4rem;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }

  @media (width >= 48rem) {
    .words {
      padding: 1.25rem 1.5rem 1.5rem;
    }

    .to-lobby {
      display: none;
    }
  }
</style>
