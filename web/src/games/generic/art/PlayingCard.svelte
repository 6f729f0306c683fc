<svelte:options namespace="svg" />

<!-- @component
A playing card's face. A small card has a large index and one sign or bust, in place of its pips.
-->
<script lang="ts">
  import { courtFigure, isCourt, SASH } from './courts';
  import type { Rank, Suit } from './face';
  import Layers from './Layers.svelte';
  import { COLOURS } from './paint';
  import { aceOfSpades, inkOfSuit, pipsOf, sign } from './suits';

  const { rank, suit }: { rank: Rank; suit: Suit } = $props();
  const figure = $derived(isCourt(rank) ? courtFigure(rank, suit) : undefined);
  const pips = $derived(
    rank === 'A' && suit === 'spades'
      ? aceOfSpades(COLOURS.white)
      : pipsOf(rank).map((pip) => sign(suit, pip)),
  );
</script>

{#snippet index()}
  <g class="index">
    <text
      y="16"
      font-size="21"
      font-weight="650"
      fill={inkOfSuit(suit)}
      textLength={rank === '10' ? 18.5 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {rank}
    </text>
    <Layers layers={[sign(suit, { x: 0, y: 27.5, size: 14.5 })]} />
  </g>
{/snippet}

<g class="full">
  {#if figure}
    <g transform="translate(50 70)">
      <path d="M-29-61H29V61H-29Z" fill="#fbf1d5" />
      <Layers layers={figure} />
      <g transform="rotate(180)"><Layers layers={figure} /></g>
      <Layers layers={[...SASH, { d: 'M-29-61H29V61H-29Z', stroke: '#a8843a', width: 0.8 }]} />
    </g>
  {:else}
    <Layers layers={pips} />
  {/if}
  <g transform="rotate(180 50 70)">{@render index()}</g>
</g>
<g class="compact">
  {#if figure}
    <g transform="translate(66 147) scale(1.25)"><Layers layers={figure} /></g>
  {:else}
    <Layers layers={[sign(suit, { x: 69, y: 108, size: 48 })]} />
  {/if}
</g>
{@render index()}

<style>
  .compact {
    display: none;
  }

  .index {
    transform: translate(11.2px, 5px);
  }

  @container (width < 68px) {
    .index {
      transform: translate(20px, 6px) scale(1.7);
    }

    .full {
      display: none;
    }

    .compact {
      display: inline;
    }
  }

  @container (width < 54px) {
    .index {
      transform: translate(24px, 5px) scale(2.15);
    }
  }
</style>
