<!-- @component The welcome, and the shortest way into a game. -->
<script lang="ts">
  import type { GameInfo } from '../generated/protocol';
  import Harbour from '../ui/Harbour.svelte';
  import { usualSeats } from './setup';
  import { gameName } from './shipped';
  import { Starter } from './starter.svelte';
  import { words } from './text';

  interface Props {
    game: GameInfo | undefined;
    /** On a narrow screen the lobby is far below. Given only while it has open tables. */
    toLobby?: () => void;
  }

  const { game, toLobby }: Props = $props();
  const starter = new Starter();
</script>

<section class="card">
  <div class="scene"><Harbour strip /></div>
  <div class="words stack">
    <h1>{words.title}</h1>
    <p>{words.lead}</p>
    <div class="play actions">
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
    </div>
    {#if toLobby}<button class="to-lobby" onclick={toLobby}>{words.toLobby}</button>{/if}
    {#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}
  </div>
</section>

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

  @media (width >= 64rem) {
    .play > * {
      flex: none;
    }
  }
</style>
