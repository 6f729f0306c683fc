<!-- @component A board file in the players' own editor, with an object's script beside it, or as text. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import BoardEditor from '../../editor/BoardEditor.svelte';
  import type { BoardService, Selection } from '../../editor/interface';
  import { hasEditor } from '../../editor/registry';
  import { Refusal } from '../../net/refusal';
  import { api, StudioError } from '../api';
  import { getBench } from '../context';
  import FileWarning from '../editor/FileWarning.svelte';
  import Sheets from '../editor/Sheets.svelte';
  import Split from '../ui/Split.svelte';
  import { withEdits } from './comments';
  import { objectOf } from './objects';
  import ObjectScript from './ObjectScript.svelte';

  /** `name` is the file's. */
  const { game, name }: { game: string; name: string } = $props();
  const { files, match, save } = getBench();

  const refuse = (error: unknown): never => {
    const isFinal = error instanceof StudioError && !error.isGone;
    throw isFinal ? new Refusal({ code: 'bad_request', message: error.message }) : error;
  };
  const service: BoardService = {
    judge: (source) => api.judgeBoard(game, source).catch(refuse),
    try: (source, seats, games) => api.tryBoard(game, { source, seats, games }).catch(refuse),
  };
  const narrow = new MediaQuery('width < 56rem');

  let wantsText = $state(false);
  let selected = $state.raw<Selection>();
  let script = $state<string | null>(null);
  let height = $state(0);
  /** The board as the editor has it. */
  let source = $state<string>();
  /** What the editor was last given, and the file as it last was with the editor's changes. */
  let [given, edited] = ['', ''];

  const file = $derived(files.buffers.get(name));
  const isText = $derived(wantsText || !hasEditor(game));
  const scripts = $derived(Object.keys(match.rules?.scripts ?? {}));

  $effect(() => {
    const text = file?.text;
    if (text !== undefined && text !== edited) source = given = edited = text;
  });

  $effect(() => {
    const wanted = files.revealed?.file;
    if (wanted) untrack(() => turnTo(wanted));
  });

  function turnTo(wanted: string) {
    wantsText = wanted === name;
    selected = objectOf(wanted) ?? selected;
  }

  function onchange(text: string) {
    source = text;
    file?.editSoon((old) => (edited = text === given ? given : withEdits(old, text)));
  }
</script>

{#snippet board()}
  <div class="scrolls" bind:clientHeight={height} style:--editor-height="{height}px">
    {#if source !== undefined && hasEditor(game)}
      {const mostSeats = $derived(match.rules?.info.max_seats)}
      <BoardEditor {game} {source} {service} {onchange} {mostSeats} allowsScripts bind:selected>
        {#snippet aside(object)}
          <ObjectScript {...object} onopen={(it) => (script = it)} />
        {/snippet}
      </BoardEditor>
    {/if}
  </div>
{/snippet}

{#snippet text()}<Sheets buffer={isText ? file : files.buffers.get(script ?? '')} />{/snippet}

<section class="pane" aria-label="Editor">
  <div class="top">
    <div class="tabs" role="group" aria-label="View">
      {#if hasEditor(game)}
        <button class="tab" aria-pressed={!isText} onclick={() => (wantsText = false)}>
          Board
        </button>
      {/if}
      <button class="tab" aria-pressed={isText} onclick={() => (wantsText = true)}>Text</button>
    </div>
    <div class="bar">
      {#if scripts.length || script}
        <select
          aria-label="Script"
          value={script ?? ''}
          onchange={(it) => turnTo(it.currentTarget.value)}
        >
          {#if !scripts.includes(script ?? '')}
            <option value={script ?? ''}>{script ?? 'Scripts…'}</option>
          {/if}
          {#each scripts as each (each)}<option>{each}</option>{/each}
        </select>
      {/if}
      <button class={['button small', { main: file?.isChanged }]} title="Ctrl+S" onclick={save}>
        Save
      </button>
    </div>
  </div>
  <FileWarning buffer={file} />
  <Split
    label="Size of the map"
    stacked={narrow.current}
    usual={42}
    only={isText ? 'second' : script ? undefined : 'first'}
    first={board}
    second={text}
  />
</section>

<style>
  .top {
    display: flex;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }

  .scrolls {
    padding: 0 0.6rem;
  }

  .tabs {
    flex: none;
    border: 0;
  }

  .bar {
    flex-wrap: nowrap;
    min-width: 0;
  }
</style>
