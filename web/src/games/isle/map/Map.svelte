<!-- @component The island. It fills its parent, which must have a height. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Square } from '../../../generated/isle';
  import { effectsOf } from '../motion/effects';
  import type { Stage } from '../motion/stage.svelte';
  import { partsFor } from '../scripted/load.svelte';
  import type { IsleTable } from '../shapes';
  import Controls from './Controls.svelte';
  import Effects from './Effects.svelte';
  import { boxRound, CELL, centreOf } from './geometry';
  import { gestures } from './gestures';
  import { islandOf } from './island';
  import { Lens } from './lens.svelte';
  import Pieces from './Pieces.svelte';
  import Sky from './Sky.svelte';
  import Targets from './Targets.svelte';
  import Terrain from './Terrain.svelte';
  import { text } from './text';
  import Throw from './Throw.svelte';
  import Town from './Town.svelte';

  interface Props {
    table: IsleTable;
    /** Panels that share it keep in step with the map. */
    stage: Stage;
    /** What can be picked now. The ways at a fork are drawn as arrows. */
    picks?: readonly { square: Square; label: string }[];
    highlights?: readonly Square[];
    onpick?: (square: Square) => void;
    /** A square that cannot be picked was pressed. */
    oninspect?: (square: Square) => void;
  }

  const { table, stage, picks = [], highlights = [], onpick, oninspect }: Props = $props();
  const id = $props.id();

  const board = $derived(table.board);
  const scripted = $derived(partsFor(board));
  const island = $derived(islandOf(board));
  const { view, beat } = $derived(stage);

  let width = $state(0);
  let height = $state(0);
  const lens = new Lens(() => ({ width: width || 1, height: height || 1, bounds: island.bounds }));
  const { x, y, zoom } = $derived(lens.camera);

  const mover = $derived(view.players[view.turn]?.square ?? 0);
  const labels = $derived(new Map(picks.map(({ square, label }) => [square, label])));
  const atFork = $derived(table.ask?.choices.some(({ type }) => type === 'go'));
  const ways = $derived(
    atFork ? island.roads.filter(({ from, to }) => from === mover && labels.has(to)) : [],
  );

  const blast = $derived(
    beat.event && effectsOf(beat.event, view).find(({ kind }) => kind === 'blast'),
  );
  const action = $derived(blast?.square ?? mover);
  /** As text, so that the same squares in a new list do not move the camera again. */
  const wanted = $derived([...labels.keys(), ...(labels.size && !atFork ? [] : highlights)].join());

  /** Brings squares into view at the user's wish, and stays on them for a while. */
  export function show(squares: Square[]): void {
    const points = squares.map((square) => centreOf(board, square));
    lens.show(boxRound(points, 2 * CELL), true);
  }

  $effect(() => {
    if (!width || !height) return;
    const squares = wanted ? wanted.split(',').map(Number) : [];
    const centre = centreOf(board, action);
    untrack(() => {
      lens.follow(centre);
      const points = squares.map((square) => centreOf(board, square));
      if (points.length)
        lens.show(boxRound(ways.length ? [centre, ...points] : points, 1.2 * CELL));
    });
  });
</script>

<section
  class="isle-palette"
  aria-label={text.label}
  aria-describedby={id}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <p {id} hidden>{text.keys}</p>
  <div class="window" {@attach gestures(lens)}>
    <div
      class={['world', { gliding: lens.gliding }]}
      style:transform="scale({zoom}) translate3d({-x}px, {-y}px, 0)"
    >
      <svg aria-hidden="true">
        <Terrain {island} />
        <Town {board} {view} signs={island.signs} />
        {#if scripted}<scripted.Marks {board} {view} />{/if}
      </svg>
      <Targets {table} {view} {lens} {labels} {ways} {highlights} {onpick} {oninspect} />
      {#if scripted}<scripted.Goals {board} {beat} seat={table.seat} {zoom} />{/if}
      <Pieces {board} roads={island.roads} {beat} me={table.seat} boost={zoom < 0.4 ? 1.4 : 1} />
      <Effects {board} {beat} />
    </div>
  </div>
  <Sky weather={view.weather} />
  {#if !labels.size}<Throw {stage} />{/if}
  <Controls {lens} onfind={() => lens.find(centreOf(board, mover))} />
</section>

<style>
  section {
    position: relative;
    container-type: size;
    width: 100%;
    height: 100%;
    overflow: clip;
    background: var(--sea);
    isolation: isolate;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .window {
    position: absolute;
    inset: 0;
    cursor: grab;
    touch-action: none;
  }
  .window:active {
    cursor: grabbing;
  }
  .world {
    position: absolute;
    top: 50%;
    left: 50%;
    touch-action: inherit;
  }
  .gliding {
    transition: transform 0.5s ease-out;
  }
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
    text-rendering: geometricPrecision;
  }
</style>
