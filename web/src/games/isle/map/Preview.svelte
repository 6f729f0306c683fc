<!-- @component A small, still picture of a map. It fills the width that it is given. -->
<script lang="ts">
  import type { Board } from '../../../generated/isle';
  import { signOf } from '../scripted/words';
  import { centreOf, written } from './geometry';
  import { islandOf } from './island';
  import Landmark from './Landmark.svelte';
  import { streetColour } from './signs';
  import Terrain from './Terrain.svelte';

  const { board }: { board: Board } = $props();

  const island = $derived(islandOf(board));
  const { left, top, right, bottom } = $derived(island.bounds);
</script>

<svg class="isle-palette" viewBox="{left} {top} {right - left} {bottom - top}" aria-hidden="true">
  <Terrain {island} />
  {#each board.squares as { kind, street }, square (square)}
    <g transform="translate({written(centreOf(board, square))})">
      {#if street === null}
        <Landmark kind={signOf(board, square)?.picture ?? kind} />
      {:else}
        <rect x="-34" y="-34" width="68" height="68" rx="12" fill={streetColour(street)} />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
    aspect-ratio: 4 / 3;
    border-radius: 0.6rem;
    background: var(--sea);
  }
  rect {
    stroke: var(--tile);
    stroke-width: 8;
  }
</style>
