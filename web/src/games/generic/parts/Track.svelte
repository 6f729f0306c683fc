<!-- @component A path that winds to and fro to fit its width, with the seats' tokens on it. -->
<script lang="ts">
  import { list } from '../../../text/language';
  import Token from '../../../ui/Token.svelte';
  import { text } from '../text';
  import type { Play } from './play.svelte';
  import Place from './Place.svelte';
  import type { Piece } from './piece';

  interface Props {
    play: Play;
    spaces: Piece[];
    tokens: (number | null)[];
  }

  const { play, spaces, tokens }: Props = $props();
  const id = $props.id();

  /** The least and the most that a space and its margin take, in pixels. */
  const [NARROWEST, WIDEST] = [58, 84];

  /** A track that is no longer than these rows has larger spaces, rather than more in a row. */
  const [ROOMY_COLUMNS, ROOMY_ROWS] = [10, 4];

  let width = $state(0);

  const most = $derived(Math.max(ROOMY_COLUMNS, Math.ceil(spaces.length / ROOMY_ROWS)));
  const columns = $derived(
    Math.max(1, Math.min(spaces.length, most, Math.floor(width / NARROWEST))),
  );
  const rows = $derived(Math.ceil(spaces.length / columns));
  const pitch = $derived(Math.min(WIDEST, width / columns));

  function at(space: number): { x: number; y: number } {
    const [y, step] = [Math.floor(space / columns), space % columns];
    return { x: y % 2 ? columns - 1 - step : step, y };
  }

  const road = $derived(spaces.map((_, it) => `${at(it).x + 0.5},${at(it).y + 0.5}`).join(' '));

  const seatsOn = (space: number) => tokens.flatMap((it, seat) => (it === space ? [seat] : []));

  /** Tokens stand along the foot of a space, and overlap if they are many. */
  function standing(seat: number, space: number): string {
    const here = seatsOn(space);
    const aside = (here.indexOf(seat) - (here.length - 1) / 2) * Math.min(0.34, 0.8 / here.length);
    const { x, y } = at(space);
    return `${(x + 0.5 + aside) * pitch}px ${(y + 0.86) * pitch}px`;
  }
</script>

<div bind:clientWidth={width}>
  {#if width}
    <div
      class="track"
      style:--pitch="{pitch}px"
      style:width="{columns * pitch}px"
      style:height="{rows * pitch}px"
    >
      <svg viewBox="0 0 {columns} {rows}" aria-hidden="true"><polyline points={road} /></svg>
      <ol>
        {#each spaces as piece, space (space)}
          {const { x, y } = $derived(at(space))}
          {const names = $derived(seatsOn(space).map((seat) => play.table.name(seat)))}
          <li style:translate="{x * pitch}px {y * pitch}px">
            <Place {play} {piece} look="space" where="{id} {space}" />
            {#if names.length}<span class="unseen">{text.standsHere(list(names))}</span>{/if}
          </li>
        {/each}
      </ol>
      {#each tokens as space, seat (seat)}
        {#if space !== null}
          <span class="token" style:translate={standing(seat, space)}><Token {seat} /></span>
        {/if}
      {/each}
    </div>
  {/if}
</div>

<style>
  .track {
    --tile: #f3e7c9;
    --on-tile: #3a2f18;
    --relief: inset 0 -3px #0002, 0 2px 4px #0006;
    position: relative;
    margin-inline: auto;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: #c9b382;
    stroke-linejoin: round;
    stroke-width: 0.2;
  }

  li {
    position: absolute;
    width: var(--pitch);
    padding: calc(var(--pitch) * 0.09);
  }

  .token {
    --token: calc(var(--pitch) * 0.44);
    position: absolute;
    top: calc(var(--token) / -2);
    left: calc(var(--token) / -2);
    border-radius: 50%;
    box-shadow: 0 2px 4px #0009;
    pointer-events: none;
    transition: translate 0.5s ease-in-out;
  }
</style>
