<script lang="ts">
  import type { Seat } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import type { Beat } from '../motion/beats';
  import { cellOf, spotIn } from './layout';

  const { beat, me, squares }: { beat: Beat; me: Seat | null; squares: number } = $props();

  const { view, event } = $derived(beat);
  const standing = $derived(
    view.players.map((player, seat) => ({ ...player, seat })).filter(({ out }) => !out),
  );
</script>

{#each standing as player (player.seat)}
  {const crowd = $derived(standing.filter(({ at }) => at === player.at))}
  {const nth = $derived(crowd.findIndex(({ seat }) => seat === player.seat))}
  {const { x, y } = $derived(spotIn(cellOf(player.at, squares), nth, crowd.length))}
  <span
    class={{
      mover: player.seat === view.turn,
      mine: player.seat === me,
      jailed: player.jailed,
      walking: event?.type === 'moved' && event.seat === player.seat,
      flying: event?.type === 'jailed' && event.seat === player.seat,
    }}
    style:left="{x}%"
    style:top="{y}%"
  >
    <Token seat={player.seat} />
  </span>
{/each}

<style>
  span {
    --token: max(3.7cqw, 1.25rem);
    position: absolute;
    z-index: 1;
    border-radius: 50%;
    box-shadow:
      0 0 0 1px #0007,
      0 0.4cqw 0.6cqw #0007;
    pointer-events: none;
    translate: -50% -50%;
    transition:
      left var(--time, 0.2s) var(--ease, ease),
      top var(--time, 0.2s) var(--ease, ease),
      scale 0.2s;
  }

  /* With no name to stand below, a token keeps clear of the owner's mark. */
  @container (width < 36rem) {
    span {
      margin-top: -1.5cqw;
    }
  }

  .mine,
  .mover {
    z-index: 2;
  }

  .mine {
    box-shadow:
      0 0 0 max(0.3cqw, 2px) #f0bd4f,
      0 0 0 max(0.5cqw, 3.5px) #1d2f36,
      0 0.5cqw 1cqw #0009;
  }

  .walking,
  .flying {
    --time: var(--beat);
    z-index: 3;
  }

  .walking {
    scale: 1.35;
  }

  .flying {
    --ease: ease-in-out;
    animation: soar var(--beat) ease-in-out;
  }

  @keyframes soar {
    50% {
      scale: 2.4;
    }
  }

  .jailed::after {
    position: absolute;
    inset: -8%;
    border: 1.5px solid #111;
    background: repeating-linear-gradient(90deg, transparent 0 30%, #111 0 35%);
    content: '';
  }
</style>
