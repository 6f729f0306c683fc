<svelte:options namespace="svg" />

<!-- @component What is printed on a die, a token or a tile, within a square `room` wide. -->
<script lang="ts">
  import type { Face } from './face';
  import { markLayer } from './layers';
  import Layers from './Layers.svelte';
  import Lettering from './Lettering.svelte';
  import { inkOn, tonesOf } from './paint';

  interface Props {
    face: Face;
    colour: string;
    room: number;
    owner?: number;
  }

  const { face, colour, room, owner }: Props = $props();
  const { picture } = $derived(face);
  const ink = $derived(inkOn(colour));
  /** A value leads, and a text beside it is its caption. */
  const lines = $derived(
    [...new Set([face.value?.toString(), face.text || face.title])].filter((it) => !!it),
  );
  const [main, caption] = $derived(lines);
  const size = $derived(main ? room * 0.84 : room);
</script>

{#snippet content()}
  {#if picture}
    <image
      href={picture}
      x={50 - size / 2}
      y={(main ? 47 : 50) - room / 2}
      width={size}
      height={size}
    />
    {#if main}
      <Lettering
        words={lines.join(' ')}
        y={50 + room * 0.33}
        width={room * 0.9}
        height={room * 0.48}
        {ink}
        halo={tonesOf(colour).base}
      />
    {/if}
  {:else if main && caption}
    <Lettering words={main} y={50 - room * 0.13} width={room} height={room * 0.74} {ink} />
    <Lettering
      words={caption}
      y={50 + room * 0.34}
      width={room * 0.88}
      height={room * 0.32}
      {ink}
    />
  {:else if main}
    <Lettering words={main} y={50} width={room} height={room * 0.85} {ink} />
  {/if}
{/snippet}

{#if owner === undefined}
  {@render content()}
{:else if picture || main}
  <Layers layers={[markLayer(owner, 50, 24, 20, ink)]} />
  <g transform="translate(12 22) scale(.76)">{@render content()}</g>
{:else}
  <Layers layers={[markLayer(owner, 50, 50, room * 0.72, ink)]} />
{/if}
