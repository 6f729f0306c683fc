<!-- @component A square that is not a plot, round the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Drawing from '../art/Drawing.svelte';
  import type { IconName } from '../art/pictures';

  const { kind, caption }: { kind: IconName; caption?: string } = $props();

  const [NARROWEST, WIDEST] = [70, 100];
  /** Roughly, with its margins. A Chinese character is as wide as two letters. */
  const widthOf = (words: string) => 10 + 7.5 * words.replace(/[\u2e80-\uffff]/g, 'xx').length;
  const cut = (words: string): string =>
    widthOf(words) > WIDEST ? cut(`${[...words].slice(0, -2).join('')}…`) : words;
  const shown = $derived(cut(caption ?? ''));
  const width = $derived(Math.max(NARROWEST, widthOf(shown)));
</script>

<circle cy="6" r="39" class="side" />
<circle r="39" class="top" />
<circle r="34" fill="none" stroke="#c99b45" stroke-width="2" stroke-dasharray="2 5" />
<Drawing name={kind} y={caption ? -12 : -4} size={66} />
{#if caption}
  <rect x={-width / 2} y="20" {width} height="20" rx="10" fill="#3d4a52" />
  <text y="35">{shown}</text>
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
