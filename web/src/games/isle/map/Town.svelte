<!-- @component The squares and the streets' signs. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { fill, signOf } from '../scripted/words';
  import type { Land, Layout } from '../shapes';
  import { centreOf, written } from './geometry';
  import Landmark from './Landmark.svelte';
  import Plot from './Plot.svelte';
  import { LINE, type Sign, streetColour, streetLetter, TAB } from './signs';
  import { text } from '../text';

  const { board, view, signs }: { board: Layout; view: Land; signs: Sign[] } = $props();
  const id = $props.id();

  /** A tall building stands in front of the square behind it. */
  const backToFront = $derived(
    [...board.squares.entries()].sort(([, a], [, b]) => a.at[1] - b.at[1]),
  );
</script>

<radialGradient {id}>
  <stop offset="0.25" stop-opacity="0.5" /><stop offset="1" stop-opacity="0" />
</radialGradient>
{#each board.squares as { street }, square (square)}
  {#if street === null}<circle
      r="105"
      fill="url(#{id})"
      transform="translate({written(centreOf(board, square))})"
    />{/if}
{/each}

{#each signs as { street, lines, left, top, right, bottom } (street)}
  {const [width, height] = $derived([right - left, bottom - top])}
  <g transform="translate({left} {top})">
    <rect y="4" {width} {height} rx="8" class="shade" />
    <rect {width} {height} rx="8" class="board" />
    <path d="M{TAB} 0H8Q0 0 0 8V{height - 8}q0 8 8 8H{TAB}z" fill={streetColour(street)} />
    <text x={TAB / 2} y={height / 2 + 6} class="letter">{streetLetter(street)}</text>
    {#each lines as line, nth (nth)}
      <text x={(width + TAB) / 2} y={(nth + 1) * LINE + 1} class="name">{line}</text>
    {/each}
  </g>
{/each}

{#each backToFront as [square, { kind, street }] (square)}
  <g transform="translate({written(centreOf(board, square))})">
    {#if street === null}
      {const sign = $derived(signOf(board, square))}
      <Landmark
        kind={sign?.picture ?? kind}
        caption={sign?.name ? fill(sign.name) : text.names[kind]}
      />
    {:else}
      <Plot {view} {square} {street} />
    {/if}
  </g>
{/each}

<style>
  stop {
    stop-color: var(--lamplight);
  }

  .shade {
    fill: var(--shade);
  }
  .board {
    fill: #5d4331;
  }
  text {
    font-size: 18px;
    text-anchor: middle;
  }
  .letter {
    fill: #33302e;
    font-weight: 700;
  }
  .name {
    fill: #fff6e0;
    font-family: var(--display);
    font-weight: 600;
  }
</style>
