<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Kind } from '../../generated/isle';
  import { shownName } from '../document';
  import NameField from '../fields/NameField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import Frame from '../Frame.svelte';
  import type { GameEditorProps, Place, Selection } from '../interface';
  import type { Locate } from '../remarks';
  import { useSession } from '../session.svelte';
  import { words as common } from '../text';
  import BrushField, { type Choice } from './BrushField.svelte';
  import Canvas from './Canvas.svelte';
  import CharactersPanel from './CharactersPanel.svelte';
  import { nameOf, objectOf, squareAt, type Chart } from './chart';
  import * as edits from './edits';
  import SquarePanel from './SquarePanel.svelte';
  import StreetsPanel from './StreetsPanel.svelte';
  import type { Tool } from './stroke';
  import { words } from './text';
  import Tools from './Tools.svelte';
  import { Viewport } from './viewport.svelte';

  let { selected = $bindable(), allowsScripts, aside }: GameEditorProps = $props();
  const session = useSession<Chart>();

  const TABS = { square: 'square', street: 'names', character: 'characters' };
  /** In the order that they are spread round a ring. */
  const BUILDINGS: Kind[] = ['harbour', 'shop', 'hospital', 'bank', 'cave', 'market'];

  const chart = $derived(session.doc as Chart);
  const view = new Viewport(() => chart);

  let tool = $state<Tool>(untrack(() => (chart.squares.length ? 'select' : 'draw')));
  let cursor = $state.raw<Place>(untrack(() => chart.squares[0]?.at ?? [0, 0]));
  let choice = $state.raw<Choice>('new street');

  let squarePanel = $state<SquarePanel>();

  const found = $derived(objectOf(chart, selected));
  const selection = $derived(JSON.stringify(selected));
  /** A street that has gone cannot be painted with. */
  const brush = $derived.by(() => {
    const id = typeof choice === 'object' && 'street' in choice && choice.street;
    return id && chart.streets.every((it) => it.id !== id) ? 'new street' : choice;
  });
  const lacking = $derived(
    BUILDINGS.filter((it) => session.remarks.some(({ key }) => key === `no_${it}`)),
  );
  const tabs = $derived.by(() => {
    const { characters, ...usual } = words.tabs;
    return allowsScripts || chart.characters?.length ? { ...usual, characters } : usual;
  });

  $effect(() => {
    if (selection) untrack(() => select(selected));
  });

  function select(it: Selection | undefined) {
    selected = it;
    if (it) session.tab = TABS[it.kind];
    const object = objectOf(chart, it)?.object;
    if (object && 'at' in object) view.show(object.at);
  }

  /** Returns the street or kind that was used. */
  function paint(places: Place[], choice: Choice): Choice {
    let used = choice;
    session.edit((it) => {
      used = choice === 'new street' ? { street: edits.addStreet(it).id } : choice;
      return edits.paint(it, places, used);
    });
    return used;
  }

  /** Makes an edit that may reach past the top or the left. Returns where `end` then is. */
  function grow(change: (chart: Chart) => unknown, end: Place): Place {
    let by: Place = [0, 0];
    view.hold();
    session.edit((it) => {
      const notice = change(it);
      by = edits.settle(it);
      return notice;
    });
    view.shift(by);
    if (by[0] || by[1]) selected = undefined;
    return (cursor = [end[0] + by[0], end[1] + by[1]]);
  }

  function move(from: Place, to: Place) {
    select({ kind: 'square', place: grow((it) => edits.move(it, from, to), to) });
  }

  /** On a narrow screen the panel is below the map, and its top is brought into view. */
  async function press(place: Place | undefined) {
    select(place && { kind: 'square', place });
    await tick();
    squarePanel?.reveal();
  }

  function stroke(tool: Tool, path: Place[]) {
    const [from, to] = [path[0], path.at(-1)];
    if (!from || !to) return;
    const isPress = path.length === 1 && (tool === 'select' || tool === 'road');
    const touched = path.filter((it) => squareAt(chart, it));
    if (isPress) void press(touched[0]);
    else if (tool === 'draw') grow((it) => edits.draw(it, path), to);
    else if (tool === 'road') session.edit((it) => edits.toggleRoad(it, from, to));
    else if (tool === 'erase') session.edit((it) => edits.erase(it, touched));
    else if (tool === 'paint' && touched.length) choice = paint(touched, brush);
    else if (tool === 'select' && squareAt(chart, from)) move(from, to);
  }

  function setScript(script: string | undefined) {
    session.edit((it) => {
      const object = objectOf(it, selected)?.object;
      if (object) object.script = script ?? (selected?.kind === 'character' ? '' : undefined);
    }, `script of ${selection}`);
  }

  const locate: Locate = ([table, nth]) => {
    const leadTo = (label: string, it: Selection) => ({
      label: label || '…',
      show: () => select(it),
    });
    const square = table === 'squares' && chart.squares[Number(nth)];
    const street = table === 'streets' && chart.streets[Number(nth)];
    const character = table === 'characters' && chart.characters?.[Number(nth)];
    if (square) return leadTo(nameOf(chart, square), { kind: 'square', place: square.at });
    if (street) return leadTo(shownName(street), { kind: 'street', id: street.id });
    if (character) return leadTo(shownName(character), { kind: 'character', id: character.id });
    if (table === 'name' || table === 'translations')
      return { label: common.boardName, show: () => (session.tab = 'names') };
  };
</script>

{#snippet script()}
  {#if found && selected}
    <Remarks remarks={session.at(`${found.path}.script`)} />
    {#key selection}
      {#if aside}
        {@render aside({ selection: selected, script: found.object.script, setScript })}
      {:else if found.object.script !== undefined}
        <p class="hint">{words.hasScript}</p>
      {/if}
    {/key}
  {/if}
{/snippet}

<Frame {tabs} {locate}>
  {#snippet board()}
    <div class="desk">
      <Tools bind:tool />
      <Canvas {chart} {view} {tool} {selected} bind:cursor onstroke={stroke} />
      <div class="row below">
        <p class="hint grow">{words.hints[tool]}</p>
        {#if tool === 'paint'}
          <div class="half">
            <BrushField
              label={words.brush}
              bare
              {chart}
              value={brush}
              onpick={(it) => (choice = it)}
            />
          </div>
        {:else if lacking.length && chart.streets.length}
          <button
            class="button small main half"
            onclick={() => session.edit((it) => edits.build(it, lacking))}
          >
            {words.build}
          </button>
        {/if}
      </div>
    </div>
  {/snippet}
  {#snippet panel(tab)}
    {#if tab === 'square'}
      {const square = $derived(chart.squares.find((it) => it === found?.object))}
      {#if square}
        <SquarePanel {chart} {view} {square} {paint} {move} {select} bind:this={squarePanel} />
        {@render script()}
      {:else}
        <p class="hint">{words.noSquare}</p>
      {/if}
    {:else if tab === 'names'}
      <NameField label={common.boardName} prefix="" find={(it) => it} />
      <StreetsPanel
        {chart}
        {selected}
        {select}
        {script}
        onpaint={(street) => ([tool, choice] = ['paint', { street }])}
      />
    {:else}
      <CharactersPanel {chart} {selected} {select} {script} {cursor} canAdd={!!allowsScripts} />
    {/if}
  {/snippet}
</Frame>

<style>
  /* On a narrow screen some of the page stays in reach, since a drag on the map does not scroll. */
  .desk {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.35rem;
    height: clamp(19rem, var(--room) - 4rem, 100cqw + 9rem);
  }

  .below {
    height: 3rem;
  }

  .hint {
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .half {
    width: min(54%, 16rem);
  }

  @container editor (width >= 40rem) {
    .desk {
      height: max(16rem, var(--room));
    }
  }
</style>
