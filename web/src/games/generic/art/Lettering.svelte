<svelte:options namespace="svg" />

<!-- @component Words, as large as fit a box whose centre is at `x`, `y`. -->
<script lang="ts">
  import { fit, LINE_HEIGHT } from './fit';

  interface Props {
    words: string;
    x?: number;
    y: number;
    width: number;
    height: number;
    largest?: number;
    ink: string;
    /** The colour of a rim that sets the letters off from a picture. */
    halo?: string;
    weight?: number;
  }

  const {
    words,
    x = 50,
    y,
    width,
    height,
    largest = height,
    ink,
    halo,
    weight = 650,
  }: Props = $props();
  const { lines, size } = $derived(fit(words, width, height, largest));
</script>

<g
  font-size={size}
  font-weight={weight}
  fill={ink}
  stroke={halo}
  stroke-width={size / 5}
  paint-order="stroke"
>
  {#each lines as line, at (at)}
    <text {x} y={y + size * (0.35 + (at - (lines.length - 1) / 2) * LINE_HEIGHT)}>{line}</text>
  {/each}
</g>
