<!-- @component The sea, the land, its scenery and its roads. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import '../art/palette.css';
  import { SCENERY } from '../art/scenery';
  import { type Point, written } from './geometry';
  import type { Island } from './island';

  const { island }: { island: Island } = $props();
  const id = $props.id();

  const { shores, roads, pier } = $derived(island);
  const line = (points: Point[]) => `M${points.map(written).join('L')}`;
  const laid = (bridges: boolean) =>
    roads.flatMap(({ bridge, points }) => (bridge === bridges ? line(points) : [])).join('');
</script>

<defs>
  {#each Object.entries(SCENERY) as [name, layers] (name)}
    <g id="{id}-{name}">
      {#each layers as [d, paint] (d)}<path {d} style:fill="var(--{paint})" />{/each}
    </g>
  {/each}
</defs>

<g fill-rule="evenodd">
  <path d={shores.deep} class="deep" />
  <path d={shores.shallows} class="shallows" />
  <path d={shores.sand} class="foam" transform="translate(0 7)" />
  <path d={shores.sand} class="cliff" transform="translate(0 9)" />
  <path d={shores.sand} class="sand" />
  <path d={shores.grass} class="turf" transform="translate(0 6)" />
  <path d={shores.grass} class="grass" />
  <path d={shores.upland} class="upland" />
</g>

<g fill="none" stroke-linejoin="round">
  {#each [pier ? line(pier) : '', laid(true)] as d, nth (nth)}
    <path {d} class="timber" stroke-width={nth ? 42 : 26} />
    <path {d} class="planks" stroke-width={nth ? 42 : 26} />
  {/each}
  <path d={laid(false)} class="kerb" />
  <path d={laid(false) + laid(true)} class="road" />
  {#each roads as { arrows, branch }, road (road)}
    {#each arrows as arrow, nth (nth)}
      <path
        d={branch ? 'M-7-12L9 0-7 12z' : 'M-4-8l8 8-8 8'}
        class={branch ? 'branch' : 'arrow'}
        transform="translate({arrow.x} {arrow.y +
          (Math.abs(arrow.angle) === 90 ? 2 : 0)}) rotate({arrow.angle})"
      />
    {/each}
  {/each}
</g>

{#each island.props as prop, nth (nth)}
  <use href="#{id}-{prop.name}" transform="translate({written(prop)}) scale({prop.size})" />
{/each}

<style>
  .deep {
    fill: var(--deep);
  }
  .shallows {
    fill: var(--shallows);
    stroke: var(--foam);
    stroke-dasharray: 46 30 12 60;
    stroke-linecap: round;
    stroke-width: 2.5;
  }
  .foam {
    fill: none;
    stroke: var(--foam);
    stroke-width: 20;
  }
  .cliff {
    fill: var(--cliff);
  }
  .sand {
    fill: var(--sand);
  }
  .turf {
    fill: var(--turf);
  }
  .grass {
    fill: var(--grass);
  }
  .upland {
    fill: var(--upland);
  }
  .timber {
    stroke: var(--wood);
  }
  .planks {
    stroke: var(--cliff);
    stroke-dasharray: 8 3;
  }
  .kerb {
    stroke: var(--kerb);
    stroke-width: 42;
  }
  .road {
    stroke: var(--road);
    stroke-width: 32;
  }
  .arrow {
    stroke: #fffaec;
    stroke-linecap: round;
    stroke-width: 4.5;
  }
  .branch {
    fill: #ffd24a;
    stroke: #33302e;
    stroke-width: 2;
  }
</style>
