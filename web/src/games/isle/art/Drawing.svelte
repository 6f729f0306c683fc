<!-- @component A picture within an SVG, `size` across and centred on `x` and `y`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { type IconName, INK, PICTURES } from './pictures';

  const {
    name,
    x = 0,
    y = 0,
    size,
  }: { name: IconName; x?: number; y?: number; size: number } = $props();
</script>

<g
  transform="translate({x - size / 2} {y - size / 2}) scale({size / 32})"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#each PICTURES[name] as [d, fill, line], nth (nth)}
    <path {d} fill={fill || 'none'} stroke={line ?? INK} stroke-width={line ? 2.2 : 1.3} />
  {/each}
</g>
