<!-- @component Up to three dice, which tumble for the length of `--beat`. -->
<script lang="ts">
  const { dice, rolling, label }: { dice: number[]; rolling: boolean; label: string } = $props();

  /** For each face, its pips' places in a 3 × 3 grid. */
  const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  /** The faces that each die tumbles through. They lie over the true one, and vanish in turn. */
  const TUMBLES = [
    [4, 1, 5],
    [2, 6, 3],
    [5, 3, 1],
  ];
</script>

<div role="img" aria-label={label} class={{ rolling }}>
  {#each dice as thrown, nth (nth)}
    <svg viewBox="0 0 40 40">
      {#each [thrown, ...((rolling && TUMBLES[nth]) || [])] as face, layer (layer)}
        <g style:--layer={layer}>
          <rect width="40" height="40" rx="8" fill="#fffdf7" />
          {#each FACES[face - 1] ?? [] as pip (pip)}
            <circle cx={10 + (pip % 3) * 10} cy={10 + Math.floor(pip / 3) * 10} r="3.7" />
          {/each}
        </g>
      {/each}
    </svg>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--between-dice, 1.5cqw);
  }

  svg {
    width: var(--die, max(6cqw, 2.1rem));
    fill: #1d2f36;
    filter: drop-shadow(0 2px 2px #0006);
    rotate: -7deg;
  }

  svg + svg {
    --spin: -1;
    rotate: 9deg;
  }

  .rolling svg {
    animation: tumble calc(var(--beat) * 0.8) ease-out;
  }

  g + g {
    opacity: 0;
    animation: pass calc(var(--beat) * (0.8 - var(--layer) * 0.2)) step-end;
  }

  @keyframes tumble {
    from {
      rotate: calc(var(--spin, 1) * -400deg);
      translate: calc(var(--spin, 1) * -9cqw) -5cqw;
      scale: 1.35;
    }
  }

  @keyframes pass {
    from {
      opacity: 1;
    }
  }
</style>
