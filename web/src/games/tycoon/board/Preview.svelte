<!-- @component A small, still picture of a board. -->
<script lang="ts">
  import type { Board } from '../../../generated/tycoon';
  import emblem from '../emblem.svg';
  import Icon from './Icon.svelte';
  import { cellOf, type Cell } from './layout';

  const { board }: { board: Board } = $props();

  const BAND = 4.4;

  /** The strip along a cell's inner edge. */
  function bandOf({ x, y, width, height, side }: Cell) {
    if (side === 'bottom') return { x, y, width, height: BAND };
    if (side === 'top') return { x, y: y + height - BAND, width, height: BAND };
    return { x: side === 'left' ? x + width - BAND : x, y, width: BAND, height };
  }
</script>

<svg viewBox="-1 -1 102 102" aria-hidden="true">
  <rect class="sea" width="100" height="100" />
  <image href={emblem} x="35" y="35" width="30" height="30" />
  {#each board.squares as space, square (square)}
    {const cell = $derived(cellOf(square, board.squares.length))}
    {const { x, y, width, height } = $derived(cell)}
    <rect class="tile" {x} {y} {width} {height} />
    {#if space.kind === 'street'}
      <rect {...bandOf(cell)} fill={board.groups.find(({ id }) => id === space.group)?.colour} />
    {:else}
      {const size = $derived(Math.min(width, height) * 0.72)}
      <foreignObject
        x={x + (width - size) / 2}
        y={y + (height - size) / 2}
        width={size}
        height={size}
      >
        <div style:--icon="{size}px"><Icon {board} {square} /></div>
      </foreignObject>
    {/if}
  {/each}
</svg>

<style>
  .sea {
    fill: color-mix(in srgb, var(--accent) 22%, var(--card));
  }

  .tile {
    fill: var(--card);
    stroke: var(--soft);
    stroke-width: 0.25;
  }

  div {
    display: flex;
  }
</style>
