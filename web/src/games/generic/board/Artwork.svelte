<!-- @component A board's shapes, as SVG. A game's words and pictures only ever fill attributes. -->
<script lang="ts">
  import type { Table } from '../../table';
  import type { Box } from './geometry';
  import type { Shape } from './shapes';
  import Textures from './Textures.svelte';

  const { table, shapes, bounds }: { table: Table; shapes: Shape[]; bounds: Box } = $props();
  const id = $props.id();

  /** Browsers round very small fonts and pictures, so those are drawn large and scaled down. */
  const LARGE = 100;

  const cornerOf = ({ x, y, width, height }: Box) => {
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  const about = ({ x, y }: Box, angle: number) => (angle ? `rotate(${angle} ${x} ${y})` : null);
  const viewBox = $derived(Object.values(cornerOf(bounds)).join(' '));
</script>

{#snippet outline(it: Shape, fill: string)}
  {#if it.shape === 'rect'}
    <rect {...cornerOf(it.box)} rx={it.radius} transform={about(it.box, it.angle)} {fill} />
  {:else if it.shape === 'circle'}
    <ellipse cx={it.box.x} cy={it.box.y} rx={it.box.width / 2} ry={it.box.height / 2} {fill} />
  {:else if it.shape === 'polygon'}
    <polygon points={it.points.map(({ x, y }) => `${x},${y}`).join(' ')} {fill} />
  {:else if it.shape === 'line'}
    <polyline points={it.points.map(({ x, y }) => `${x},${y}`).join(' ')} fill="none" />
  {:else if it.shape === 'path'}
    <path d={it.d} transform="rotate({it.angle})" {fill} />
  {:else if it.shape === 'text'}
    <text
      transform="translate({it.at.x} {it.at.y}) scale({it.size / LARGE})"
      font-size={LARGE}
      font-weight={it.bold ? 700 : 400}
      stroke-width={(it.strokeWidth * LARGE) / (it.size || 1)}
      fill={fill === 'none' ? '#1d2f36' : fill}
    >
      {it.text}
    </text>
  {:else if it.shape === 'picture'}
    <image
      {...cornerOf({ x: 0, y: 0, width: it.box.width * LARGE, height: it.box.height * LARGE })}
      class={it.clip}
      href={table.picture(it.picture)}
      preserveAspectRatio={it.clip && 'xMidYMid slice'}
      transform="translate({it.box.x} {it.box.y}) rotate({it.angle}) scale({1 / LARGE})"
    />
  {/if}
{/snippet}

<svg {viewBox} aria-hidden="true">
  <Textures {id} {shapes} across={Math.max(bounds.width, bounds.height)} />
  {#each shapes as it, nth (nth)}
    {#if it.fill.length > 1}
      <linearGradient id="{id}-{nth}" x2="0" y2="1">
        {#each it.fill as colour, offset (offset)}<stop {offset} stop-color={colour} />{/each}
      </linearGradient>
    {/if}
    <g
      stroke={it.stroke ?? (it.shape === 'line' ? (it.fill[0] ?? '#1d2f36') : null)}
      stroke-width={it.strokeWidth}
      stroke-dasharray={it.dashed ? `${it.strokeWidth * 2} ${it.strokeWidth * 3}` : null}
      opacity={it.opacity}
    >
      {@render outline(it, it.fill.length > 1 ? `url(#${id}-${nth})` : (it.fill[0] ?? 'none'))}
      {#if it.texture}{@render outline(it, `url(#${id}-${it.texture})`)}{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* A line at the very edge is half outside. */
    overflow: clip;
    overflow-clip-margin: 3px;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  text {
    text-anchor: middle;
    dominant-baseline: central;
    paint-order: stroke;
  }

  .hex {
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%) fill-box;
  }

  .circle {
    clip-path: ellipse(50% 50%) fill-box;
  }
</style>
