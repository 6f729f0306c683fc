<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from './layers';

  const { layers }: { layers: Layer[] } = $props();
</script>

{#each layers as { d, fill = 'none', stroke, width, opacity, transform }, at (at)}
  <path {d} {fill} {stroke} stroke-width={width} {opacity} {transform} />
{/each}
