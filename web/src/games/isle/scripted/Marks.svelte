<!-- @component What scripts add to the plots: a picture, and how far a price or a toll is adjusted. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Board, View } from '../../../generated/isle';
  import Drawing from '../art/Drawing.svelte';
  import { centreOf, written } from '../map/geometry';
  import { objectsOn, percentOn } from './objects';

  const { board, view }: { board: Board; view: View } = $props();
</script>

{#each board.streets.flatMap(({ plots }) => plots) as square (square)}
  {const own = $derived(objectsOn(board, view, square).find((it) => it.host === 'square'))}
  {const percent = $derived(Math.round(percentOn(board, view, square)))}
  {#if own?.picture || percent !== 100}
    <g transform="translate({written(centreOf(board, square))})">
      {#if own?.picture}<Drawing name={own.picture} x={29} size={26} />{/if}
      {#if percent !== 100}
        <rect
          x="-14"
          y="36"
          width="50"
          height="17"
          rx="8.5"
          fill={percent > 100 ? '#a5281a' : '#22683a'}
        />
        <text x="11" y="49.5">{percent}%</text>
      {/if}
    </g>
  {/if}
{/each}

<style>
  text {
    fill: #fff;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
