<svelte:options namespace="svg" />

<!-- @component The face of a game's own card. Whatever it has shares out the room. -->
<script lang="ts">
  import type { Face } from './face';
  import { widthOf } from './fit';
  import { markLayer } from './layers';
  import Layers from './Layers.svelte';
  import Lettering from './Lettering.svelte';
  import { COLOURS, fillOf, INK, inkOn, mix } from './paint';

  const { face, colour, owner }: { face: Face; colour: string; owner?: number } = $props();
  const { title, text, picture } = $derived(face);
  const value = $derived(face.value?.toString());
  const ink = $derived(inkOn(colour));

  /** Where there is no picture and little to read, one thing is written large in its place. */
  const emblem = $derived.by(() => {
    if (picture) return undefined;
    if (text) return widthOf(text) < (title ? 2.5 : 8) ? text : undefined;
    return value ?? title;
  });
  const heading = $derived(title === emblem ? undefined : title);
  const prose = $derived(text === emblem ? undefined : text);
  /** A word or two under a picture names it, and has to read on a small card. */
  const caption = $derived(!title && prose && widthOf(prose) < 7);
  /** It is what shows of a card in a fan. */
  const corner = $derived(value ?? (emblem && widthOf(emblem) < 1.5 ? emblem : undefined));

  const top = $derived(heading || (corner && !picture) ? 34 : 9);
  const foot = $derived(owner === undefined ? 131 : 118);
  const room = $derived(foot - top);
  const proseHeight = $derived(
    prose ? (picture ? Math.min(56, 24 + widthOf(prose) * 1.1) : room) : 0,
  );
</script>

{#snippet panel(y: number, fill: string)}
  <rect x="9" {y} width="82" height={foot - y} rx="3" {fill} />
{/snippet}

<rect x="5" y="5" width="90" height="130" rx="5" fill={fillOf(colour)} stroke="#0002" />
{@render panel(top, mix(colour, COLOURS.white, picture ? 0.74 : prose ? 0.88 : 0.12))}
{#if picture}
  <image href={picture} x="12" y={top + 3} width="76" height={room - proseHeight - 6} />
{/if}
{#if prose}
  {#if picture}{@render panel(foot - proseHeight, COLOURS.white)}{/if}
  <Lettering
    words={prose}
    y={foot - proseHeight / 2}
    width={78}
    height={proseHeight - 6}
    largest={caption ? 20 : 14}
    ink={INK}
    weight={caption ? 650 : 480}
  />
{/if}
{#if emblem}
  <Lettering words={emblem} y={top + room / 2} width={74} height={72} {ink} />
{/if}
{#if heading}
  <Lettering
    words={heading}
    x={corner ? 63 : 50}
    y={19.5}
    width={corner ? 57 : 84}
    height={25}
    largest={21}
    {ink}
  />
{/if}
{#if corner}
  <circle
    cx="19"
    cy="19"
    r="15"
    fill={COLOURS.white}
    stroke={mix(colour, INK, 0.3)}
    stroke-width="1.5"
  />
  <Lettering words={corner} x={19} y={19} width={25} height={26} ink={INK} />
{/if}
{#if owner !== undefined}<Layers layers={[markLayer(owner, 50, 126.5, 14, ink)]} />{/if}
