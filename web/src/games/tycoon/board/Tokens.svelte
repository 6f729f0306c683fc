<script lang="ts">
  import type { View } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { cellOf, spotIn } from './layout';

  const { view, squares }: { view: View; squares: number } = $props();

  const standing = $derived(
    view.players.map((player, seat) => ({ ...player, seat })).filter(({ out }) => !out),
  );
</script>

{#each standing as player (player.seat)}
  {const crowd = $derived(standing.filter(({ at }) => at === player.at))}
  {const nth = $derived(crowd.findIndex(({ seat }) => seat === player.seat))}
  {const { x, y } = $derived(spotIn(cellOf(player.at, squares), nth, crowd.length))}
  <span
    class={{ mover: player.seat === view.turn, jailed: player.jailed }}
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
      left 0.45s,
      top 0.45s,
      scale 0.2s;
  }

  .mover {
    z-index: 2;
    scale: 1.15;
  }

  .jailed::after {
    position: absolute;
    inset: -8%;
    border: 1.5px solid #111;
    background: repeating-linear-gradient(90deg, transparent 0 30%, #111 0 35%);
    content: '';
  }
</style>
