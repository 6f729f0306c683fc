<!-- @component A game's cover, fetched when it nears the screen. Without one, its icon or its initial stands on a pattern. -->
<script lang="ts">
  import { coverOf, emblemOf } from '../games/registry';
  import { hueOf, initialOf } from './plain';
  import type { Named } from './shipped';

  const { game }: { game: Named } = $props();

  const cover = $derived(coverOf(game));
  const src = $derived(cover ?? emblemOf(game));
</script>

<div class={{ plain: !cover }} aria-hidden="true" style:--hue={hueOf(game)}>
  {#if src}
    <img {src} alt="" loading="lazy" decoding="async" />
  {:else}
    <span data-initial={initialOf(game)}></span>
  {/if}
</div>

<style>
  div {
    container-type: size;
    display: grid;
    place-items: center;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    background: var(--well);
  }

  img {
    width: 100cqw;
    height: 100cqh;
    object-fit: cover;
  }

  .plain {
    background:
      radial-gradient(closest-corner, #fff3, #0003),
      repeating-conic-gradient(from 45deg, #fff1 0 25%, #0000 0 50%) center / 20% 35.55%,
      hsl(var(--hue) 45% 30%);
  }

  .plain > * {
    width: 64cqh;
    height: 64cqh;
  }

  .plain > img {
    border-radius: 22%;
    object-fit: contain;
  }

  span {
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: #fffbf1;
    box-shadow: 0 2px 4px #0005;
    color: hsl(var(--hue) 45% 26%);
    font: 600 40cqh / 1 var(--display);
  }

  span::before {
    content: attr(data-initial);
  }
</style>
