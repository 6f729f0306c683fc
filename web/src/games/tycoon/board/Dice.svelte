<script lang="ts">
  import { text } from '../text';

  const { dice }: { dice: [number, number] } = $props();

  /** For each face, its pips' places in a 3 × 3 grid. */
  const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<div role="img" aria-label={text.board.dice(...dice)}>
  {#each dice as face, nth (nth)}
    <svg viewBox="0 0 40 40">
      <rect width="40" height="40" rx="8" fill="#fffdf7" />
      {#each FACES[face - 1] ?? [] as pip (pip)}
        <circle
          cx={10 + (pip % 3) * 10}
          cy={10 + Math.floor(pip / 3) * 10}
          r="3.7"
          fill="#1d2f36"
        />
      {/each}
    </svg>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 1.5cqw;
  }

  svg {
    width: max(6cqw, 2.1rem);
    filter: drop-shadow(0 2px 2px #0006);
    rotate: -7deg;
    animation: tumble 0.35s ease-out;
  }

  svg + svg {
    rotate: 9deg;
  }

  @keyframes tumble {
    from {
      rotate: -140deg;
      scale: 0.6;
    }
  }
</style>
