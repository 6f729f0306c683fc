<script lang="ts">
  import { shownName } from '../document';
  import Remarks from '../fields/Remarks.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import GlyphButton from '../GlyphButton.svelte';
  import type { Place, Selection } from '../interface';
  import { useSession } from '../session.svelte';
  import BrushField, { type Choice } from './BrushField.svelte';
  import { isSame, nameOf, roadsFrom, squareAt, type Chart, type Square } from './chart';
  import { erase, toggleRoad } from './edits';
  import StreetFields from './StreetFields.svelte';
  import { words } from './text';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    chart: Chart;
    view: Viewport;
    square: Square;
    paint: (places: Place[], choice: Choice) => void;
    move: (from: Place, to: Place) => void;
    select: (selection: Selection) => void;
  }

  const { chart, view, square, paint, move, select }: Props = $props();
  const session = useSession<Chart>();

  const WAYS = [
    ['left', -1, 0],
    ['up', 0, -1],
    ['down', 0, 1],
    ['right', 1, 0],
  ] as const;

  let heading: HTMLElement;

  const { at, kind, street } = $derived(square);
  const path = $derived(`squares.${chart.squares.indexOf(square)}`);
  const own = $derived(chart.streets.find(({ id }) => id === street));
  const roads = $derived(roadsFrom(chart, square));
  const distance = ({ at: [column, row] }: Square) => Math.hypot(column - at[0], row - at[1]);
  /** The nearest first. */
  const goals = $derived(
    chart.squares
      .filter((it) => it !== square && !roads.some((road) => isSame(road, it.at)))
      .sort((a, b) => distance(a) - distance(b)),
  );

  export const reveal = () => heading.scrollIntoView({ block: 'nearest' });

  function label(place: Place) {
    const there = squareAt(chart, place);
    return there ? nameOf(chart, there) : words.empty(place.join(', '));
  }

  const toggle = (to: Place | undefined) => session.edit((it) => to && toggleRoad(it, at, to));
</script>

<h2 bind:this={heading}>{nameOf(chart, square)}</h2>
<Remarks remarks={session.within(path).filter((it) => it.path !== `${path}.script`)} />
<BrushField
  label={words.what}
  {chart}
  value={street === undefined ? kind && { kind } : { street }}
  onpick={(choice) => paint([at], choice)}
/>
{#if own}{#key own.id}<StreetFields {chart} street={own} />{/key}{/if}

<fieldset class="field">
  <legend class="label">{words.roads}</legend>
  {#each roads as to, nth (nth)}
    <div class="row">
      <bdi class="grow">→ {label(to)}</bdi>
      <GlyphButton name="remove" label={words.removeRoad(label(to))} onclick={() => toggle(to)} />
    </div>
  {/each}
  <SelectField
    label={words.addRoad}
    bare
    blank={words.addRoad}
    options={goals.map((it, nth) => [nth, nameOf(chart, it)])}
    value={undefined}
    onpick={(nth) => toggle(goals[nth]?.at)}
  />
</fieldset>

{#each (chart.characters ?? []).filter((it) => isSame(it.at, at)) as it, nth (nth)}
  <button class="button small" onclick={() => select({ kind: 'character', id: it.id })}>
    {words.standsHere(shownName(it))}
  </button>
{/each}

<div class="row">
  {#each WAYS as [way, across, down] (way)}
    <GlyphButton
      name={way}
      label={words.move[way]}
      onclick={() => move(at, view.nearest([at[0] + across, at[1] + down]))}
    />
  {/each}
  <button class="button danger grow" onclick={() => session.edit((it) => erase(it, [at]))}>
    {words.erase}
  </button>
</div>

<style>
  h2 {
    scroll-margin: 7rem 0 5.5rem;
    font-size: 1.1rem;
  }

  .danger {
    padding-inline: 0.3rem;
  }
</style>
