<!-- @component A square that is not a plot, round the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Kind } from '../../../generated/isle';
  import Drawing from '../art/Drawing.svelte';

  const { kind, caption }: { kind: Kind; caption?: string } = $props();
</script>

<circle cy="6" r="39" class="side" />
<circle r="39" class="top" />
<circle r="34" fill="none" stroke="#c99b45" stroke-width="2" stroke-dasharray="2 5" />
<Drawing name={kind} y={caption ? -12 : -4} size={66} />
{#if caption}
  <rect x="-35" y="20" width="70" height="20" rx="10" fill="#3d4a52" />
  <text y="35">{caption}</text>
{/if}

<style>
  .side {
    fill: var(--tile-side);
  }
  .top {
    fill: var(--plaza);
  }
  text {
    fill: #fffaec;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
