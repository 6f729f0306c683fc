<!-- @component A standard piece. It fills its parent, which is `tallness` times as high as wide. -->
<script lang="ts">
  import { markOf } from '../../../ui/marks';
  import { cardBack, rosette } from './backs';
  import Blank from './Blank.svelte';
  import { diePips } from './dice';
  import { tallness, type Face, type Kind } from './face';
  import { figure } from './figures';
  import Layers from './Layers.svelte';
  import OwnCard from './OwnCard.svelte';
  import { BACK_COLOUR, inkOn, luminance, mix, opacityOf } from './paint';
  import PlayingCard from './PlayingCard.svelte';
  import Print from './Print.svelte';

  /** For each round or square kind, how much of its width can be printed on. */
  const ROOM: Partial<Record<Kind, number>> = {
    stone: 60,
    checker: 52,
    token: 68,
    tile: 78,
    die: 72,
  };
  const USUAL_COLOUR: Partial<Record<Kind, string>> = {
    card: '#ead9b0',
    token: '#f5e6c0',
    tile: '#f5e6c0',
  };

  const { face }: { face: Face } = $props();
  const { kind, seat, rank, suit, hidden } = $derived(face);
  const colour = $derived(
    face.colour ??
      (seat === undefined
        ? hidden
          ? BACK_COLOUR
          : (USUAL_COLOUR[kind] ?? 'white')
        : markOf(seat).colour),
  );
  const owner = $derived(face.colour && kind !== 'pawn' ? undefined : seat);
  const room = $derived(ROOM[kind]);
  const pips = $derived(kind === 'die' ? diePips(face.value) : undefined);
</script>

<span class={['art', { paper: kind === 'card' }]} aria-hidden="true">
  {#if room}<Blank {kind} {colour} />{/if}
  <svg viewBox="0 0 100 {100 * tallness(kind)}">
    {#if kind === 'card'}
      {#if hidden}
        <Layers layers={cardBack(colour, luminance(colour) > 0.4)} />
      {:else if rank && suit}
        <PlayingCard {rank} {suit} />
      {:else}
        <OwnCard {face} {colour} {owner} />
      {/if}
    {:else if kind === 'picture'}
      <image href={face.picture} width="100" height="100" />
    {:else if !room}
      <g opacity={opacityOf(colour)}><Layers layers={figure(kind, colour, owner)} /></g>
    {:else if hidden}
      <Layers
        layers={rosette(50, 30, mix(colour, '#000', 0.15), mix(colour, inkOn(colour), 0.7))}
      />
    {:else if pips}
      <path d={pips} fill={inkOn(colour)} stroke="#0003" stroke-width="1.2" />
    {:else}
      <Print {face} {colour} {room} owner={kind === 'die' ? undefined : owner} />
    {/if}
  </svg>
</span>

<style>
  .art {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
    user-select: none;
    forced-color-adjust: none;
  }

  .paper {
    container-type: inline-size;
    overflow: hidden;
    border-radius: 8% / 5.7%;
    background: linear-gradient(160deg, #fffefb 50%, #f7f2e4);
    box-shadow:
      0 0 0 0.7px #0005,
      0 1px 3px #0006;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill-rule: evenodd;
    stroke-linecap: round;
    stroke-linejoin: round;
    font-family: var(--display);
    font-style: normal;
    letter-spacing: normal;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    text-transform: none;
  }
</style>
