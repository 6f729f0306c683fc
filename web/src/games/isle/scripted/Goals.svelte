<!-- @component Flags on the goals of a seat's quests. They keep their size as the camera draws back. -->
<script lang="ts">
  import type { Board, Seat } from '../../../generated/isle';
  import Drawing from '../art/Drawing.svelte';
  import { centreOf } from '../map/geometry';
  import Piece from '../map/Piece.svelte';
  import type { Beat } from '../motion/beats';
  import { goalsOf } from './objects';

  const { board, beat, seat, zoom }: { board: Board; beat: Beat; seat: Seat | null; zoom: number } =
    $props();

  const scale = $derived(Math.max(1, 0.55 / zoom));
  const radius = $derived(48 + 4 * scale);
</script>

{#each goalsOf(board, beat.view, seat) as square (square)}
  <Piece {...centreOf(board, square)} ms={beat.ms}>
    <circle r={radius} fill="none" stroke="#17323c" stroke-width={9 * scale} />
    <circle r={radius} fill="none" stroke="#ffd24a" stroke-width={5 * scale} />
    <g transform="translate({radius * 0.7} {-radius * 0.7}) scale({scale}) translate(14 -14)">
      <circle r="23" fill="#17323c" stroke="#ffd24a" stroke-width="4" />
      <path d="M-8 14v-27" stroke="#fff" stroke-width="4" stroke-linecap="round" />
      <Drawing name="flag" x={2} y={2} size={34} />
    </g>
  </Piece>
{/each}
