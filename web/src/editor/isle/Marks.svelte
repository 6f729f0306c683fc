<!-- @component What the editor adds to a map: mistakes, scripts, characters, the selection and the stroke. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { written } from '../../games/isle/map/geometry';
  import { shownName } from '../document';
  import type { Place, Selection } from '../interface';
  import { useSession } from '../session.svelte';
  import { isSame, objectOf, type Chart } from './chart';
  import { CUT_OFF, type Gap } from './gap';
  import type { Tool } from './stroke';
  import { pointOf } from './viewport.svelte';

  interface Props {
    chart: Chart;
    selected: Selection | undefined;
    tool: Tool;
    path: Place[];
    gap: Gap | undefined;
  }

  const { chart, selected, tool, path, gap }: Props = $props();
  const session = useSession();

  const at = (place: Place) => `translate(${written(pointOf(place))})`;

  const chosen = $derived(objectOf(chart, selected)?.object);
  /** By the path of each faulty table, whether it is only cut off, which is marked more quietly. */
  const faults = $derived.by(() => {
    const all = session.remarks.filter((it) => it.isMistake);
    const tables = all.map(
      (it) => [it.path.split('.', 2).join('.'), CUT_OFF.includes(it.key)] as const,
    );
    return new Map([...tables, ...tables.filter(([, isCutOff]) => !isCutOff)]);
  });
</script>

{#snippet badge(kind: string, sign: string, x: number, y: number)}
  <circle cx={x} cy={y} r="16" class="badge {kind}" />
  <text {x} y={y + 7}>{sign}</text>
{/snippet}

{#each chart.squares as square, nth (nth)}
  {const number = $derived(chart.streets.findIndex(({ id }) => id === square.street))}
  {const street = $derived(chart.streets[number])}
  {const isCutOff = $derived(
    gap?.squares.includes(square)
      ? false
      : (faults.get(`streets.${number}`) ?? faults.get(`squares.${nth}`)),
  )}
  <g transform={at(square.at)}>
    {#if chosen && (square === chosen || street === chosen)}
      <rect x="-46" y="-46" width="92" height="96" rx="18" class="halo" />
      <rect x="-46" y="-46" width="92" height="96" rx="18" class="chosen" />
    {/if}
    {#if isCutOff !== undefined}
      <rect x="-39" y="-39" width="78" height="78" rx="12" class={['faulty', { isCutOff }]} />
      {#if !isCutOff}{@render badge('mistake', '!', 34, -34)}{/if}
    {/if}
    {#if square.script !== undefined}
      {@render badge('script', 'ƒ', -34, -34)}
    {:else if street?.script !== undefined}
      {@render badge('script shared', 'ƒ', -34, -34)}
    {/if}
  </g>
{/each}

{#each chart.characters ?? [] as character, nth (nth)}
  {const below = $derived(
    chart.characters?.slice(0, nth).filter((it) => isSame(it.at, character.at)),
  )}
  <g transform="{at(character.at)} translate({40 - 26 * (below?.length ?? 0)} 26)">
    <path
      d="M-17 22q0-20 10-23a12 12 0 1 1 14 0q10 3 10 23z"
      class={[
        'character',
        { isChosen: character === chosen, mistake: faults.has(`characters.${nth}`) },
      ]}
    />
    <text y="18">{[...shownName(character)][0]}</text>
  </g>
{/each}

<g class={['stroke', tool]}>
  {#if path.length > 1}<path d="M{path.map((it) => written(pointOf(it))).join('L')}" />{/if}
  {#each path as place, nth (nth)}
    <rect transform={at(place)} x="-38" y="-38" width="76" height="76" rx="12" />
  {/each}
</g>

<style>
  .halo,
  .chosen,
  .faulty,
  .stroke path {
    fill: none;
  }

  .halo {
    stroke: #1d2f36;
    stroke-width: 12;
  }

  .chosen {
    stroke: #ffd24a;
    stroke-width: 7;
  }

  .faulty {
    stroke: #c22718;
    stroke-width: 7;
  }

  .isCutOff {
    stroke-dasharray: 10 9;
    stroke-width: 4;
  }

  .badge,
  .character {
    fill: #5a3d9c;
    stroke: #fff;
    stroke-width: 3;
  }

  .shared {
    fill: #56656a;
  }

  .mistake {
    fill: #c22718;
  }

  .isChosen {
    stroke: #ffd24a;
    stroke-width: 6;
  }

  text {
    fill: #fff;
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }

  .stroke {
    fill: #fffaec99;
    stroke: #ffd24a;
    stroke-linejoin: round;
    stroke-width: 6;
  }

  .stroke path {
    stroke-width: 16;
  }

  .erase {
    stroke: #c22718;
  }
</style>
