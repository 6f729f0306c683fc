<!-- @component The map as the table draws it, on which strokes are made by pointer or keyboard. -->
<script lang="ts">
  import '../../games/isle/art/palette.css';
  import Controls from '../../games/isle/map/Controls.svelte';
  import { CELL } from '../../games/isle/map/geometry';
  import { islandOf } from '../../games/isle/map/island';
  import { signsOf } from '../../games/isle/map/signs';
  import Terrain from '../../games/isle/map/Terrain.svelte';
  import Town from '../../games/isle/map/Town.svelte';
  import type { Layout } from '../../games/isle/shapes';
  import type { Place, Selection } from '../interface';
  import { wordsOf } from '../remarks';
  import { useSession } from '../session.svelte';
  import { isSame, landOf, layoutOf, nameOf, roadsFrom, squareAt, type Chart } from './chart';
  import { gapIn } from './gap';
  import Marks from './Marks.svelte';
  import { pointer, type Hand } from './pointer';
  import { closed, strokeTo, type Tool } from './stroke';
  import { words } from './text';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    chart: Chart;
    view: Viewport;
    tool: Tool;
    selected: Selection | undefined;
    /** Where the keyboard is. */
    cursor: Place;
    /** A press is a stroke of one place. */
    onstroke: (tool: Tool, path: Place[]) => void;
  }

  let { chart, view, tool, selected, cursor = $bindable(), onstroke }: Props = $props();
  const session = useSession();
  const id = $props.id();

  const STEPS: Record<string, Place> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let path = $state.raw<Place[]>([]);

  const layout = $derived(layoutOf(chart));
  /** As text, so that the coast is worked out again only when a square or a road changes. */
  const ground = $derived(
    JSON.stringify(
      layout.squares.map(({ at, to, kind }) => ({
        at,
        to,
        kind: kind === 'harbour' ? kind : 'park',
      })),
    ),
  );
  const island = $derived.by(() => {
    const squares: Layout['squares'] = JSON.parse(ground);
    return squares.length ? islandOf({ squares, streets: [] }) : undefined;
  });
  const { x, y, zoom } = $derived(view.camera);
  const { left, top, right, bottom } = $derived(view.grid);

  const spoken = $derived.by(() => {
    const square = squareAt(chart, cursor);
    if (!square) return words.empty(cursor.join(', '));
    const remarks = session.within(`squares.${chart.squares.indexOf(square)}`).map(wordsOf);
    const roads = roadsFrom(chart, square).map((it) => it.join(', '));
    return [nameOf(chart, square), ...roads.map(words.roadTo), ...remarks].join('; ');
  });

  const gap = $derived(gapIn(chart, session.remarks));

  const hand: Hand = {
    grips: (place) => tool === 'draw' || !!squareAt(chart, place),
    begin: (place) => (path = [place]),
    reach(place) {
      if (!isSame(place, path.at(-1) ?? place)) path = strokeTo(tool, path, place);
    },
    finish() {
      if (tool === 'draw') path = closed(path, (place) => !!squareAt(chart, place));
      cursor = path.at(-1) ?? cursor;
      if (path.length) onstroke(tool, path);
      path = [];
    },
    cancel: () => (path = []),
  };

  /** Arrows that are pressed with Shift make one stroke, which ends when Shift is let go. */
  function keydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, shiftKey } = event;
    const step = STEPS[key];
    view.hold();
    if (step) {
      if (shiftKey && !path.length) hand.begin(cursor);
      cursor = view.nearest([cursor[0] + step[0], cursor[1] + step[1]]);
      if (shiftKey) hand.reach(cursor);
      view.show(cursor);
    } else if (key === 'Enter' || key === ' ') onstroke(tool, [cursor]);
    else if (key === 'Delete' || key === 'Backspace') onstroke('erase', [cursor]);
    else if (key === 'Escape') hand.cancel();
    else if (key === '+' || key === '=' || key === '-') view.zoom(key === '-' ? 1 / 1.4 : 1.4);
    else if (key === '0') view.fit();
    else return;
    event.preventDefault();
  }
</script>

<section class="isle-palette" bind:clientWidth={view.width} bind:clientHeight={view.height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the keys itself) -->
  <div
    class={['window', tool]}
    role="application"
    tabindex="0"
    aria-label={words.map}
    aria-describedby={id}
    onkeydown={keydown}
    onkeyup={({ key }) => key === 'Shift' && path.length > 1 && hand.finish()}
    onblur={hand.cancel}
    {@attach pointer(view, hand)}
  >
    <div class="world" style:transform="scale({zoom}) translate3d({-x}px, {-y}px, 0)">
      <svg aria-hidden="true">
        {#if island}<Terrain {island} />{/if}
        <pattern
          id="{id}-grid"
          x="-50"
          y="-50"
          width={CELL}
          height={CELL}
          patternUnits="userSpaceOnUse"
        >
          <rect width={CELL} height={CELL} class="cell" />
        </pattern>
        {#if tool === 'draw' || path.length > 1}
          <rect
            x={(left - 0.5) * CELL}
            y={(top - 0.5) * CELL}
            width={(right - left + 1) * CELL}
            height={(bottom - top + 1) * CELL}
            fill="url(#{id}-grid)"
          />
        {/if}
        {#if island}
          <Town
            board={layout}
            view={landOf(chart)}
            signs={signsOf(layout, island.roads, island.bounds)}
          />
        {/if}
      </svg>
      <svg aria-hidden="true">
        <Marks {chart} {selected} {tool} {path} {gap} />
        <rect
          class="cursor"
          x={cursor[0] * CELL - 50}
          y={cursor[1] * CELL - 50}
          width={CELL}
          height={CELL}
        />
      </svg>
    </div>
    <p {id} class="keys">{words.keys}</p>
    <p class="unseen" role="status">{spoken}</p>
  </div>
  {#if !island && !path.length}<p class="callout invitation">{words.blank}</p>{/if}
  {#if gap && !path.length}<p class="callout gap">{words.gaps[gap.kind]}</p>{/if}
  <Controls lens={view} />
</section>

<style>
  section {
    position: relative;
    container-type: size;
    height: 100%;
    overflow: clip;
    border-radius: 0.9rem;
    background: var(--sea);
    isolation: isolate;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .window {
    position: absolute;
    inset: 0;
    outline: none;
    cursor: crosshair;
    touch-action: none;
  }

  .select {
    cursor: grab;
  }

  .world {
    position: absolute;
    top: 50%;
    left: 50%;
  }

  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
    text-rendering: geometricPrecision;
  }

  .cell {
    fill: none;
    stroke: #fff7;
    stroke-width: 3;
  }

  .cursor {
    fill: none;
    stroke: #fff;
    stroke-dasharray: 14 8;
    stroke-width: 8;
  }

  .keys {
    position: absolute;
    inset: 0 0 auto;
    padding: 0.3rem 0.75rem;
    background: #17323c;
    color: #fffbf1;
    font-size: 0.8125rem;
  }

  .window:not(:focus-visible) :is(.cursor, .keys) {
    display: none;
  }

  .gap {
    position: absolute;
    inset: auto 0 0;
    padding: 0.2rem 0.6rem;
    border-radius: 0;
    font-size: 0.8125rem;
    line-height: 1.2;
    pointer-events: none;
  }

  /* There the zoom buttons are at the foot too. */
  @container (width >= 30rem) and (height >= 22rem) {
    .gap {
      padding-right: 8rem;
    }
  }

  .invitation {
    position: absolute;
    inset: 40% 15% auto;
    text-align: center;
    pointer-events: none;
  }
</style>
