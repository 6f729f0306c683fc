<!-- @component A game's icon, or else its initial. -->
<script lang="ts">
  import { emblemOf } from '../games/registry';
  import { hueOf, initialOf } from './plain';
  import type { Named } from './shipped';

  /** `size` is in pixels. */
  const { game, size }: { game: Named; size: number } = $props();

  const src = $derived(emblemOf(game));
</script>

{#if src}
  <img {src} alt="" width={size} height={size} loading="lazy" />
{:else}
  <span
    aria-hidden="true"
    data-initial={initialOf(game)}
    style:--size="{size}px"
    style:--hue={hueOf(game)}
  ></span>
{/if}

<style>
  img,
  span {
    flex: none;
    border-radius: 22%;
    object-fit: contain;
  }

  span {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    background: hsl(var(--hue) 45% 30%);
    color: #fffbf1;
    font: 600 calc(var(--size) * 0.58) / 1 var(--display);
  }

  span::before {
    content: attr(data-initial);
  }
</style>
