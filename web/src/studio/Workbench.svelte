<!-- @component One game's editor, tables and inspector. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Place, Stride } from '../generated/studio';
  import { gameApi } from './api';
  import { setBench } from './context';
  import EditorPane from './editor/EditorPane.svelte';
  import { Files } from './editor/files.svelte';
  import type { Folder } from './folder.svelte';
  import Inspector from './inspector/Inspector.svelte';
  import { marksOf } from './match/marks';
  import { StudioMatch } from './match/match.svelte';
  import PlayPane from './match/PlayPane.svelte';
  import Split from './ui/Split.svelte';

  const props: { id: string; folder: Folder } = $props();
  // It is made afresh for each game.
  const { id, folder } = untrack(() => props);

  const PANES = { code: 'Edit', play: 'Play', inspect: 'Inspect' } as const;
  const STRIDES: Record<string, Stride> = { F8: 'continue', F10: 'over', F11: 'into' };

  const api = gameApi(id);
  const game = $derived(folder.listing?.games.find((it) => it.id === id));
  const boardOf = untrack(() => game?.board_of ?? null);
  const match: StudioMatch = new StudioMatch(api, () => files.breakpoints());
  const files: Files = new Files({
    api,
    folder: folder.listing?.path ?? '',
    game: id,
    boardOf,
    state: () => (match.rules?.is_lua ? match.position?.state : undefined),
  });
  const narrow = new MediaQuery('width < 56rem');

  let pane = $state<keyof typeof PANES>('play');
  let isInspectorWhole = $state(false);

  const hasCode = $derived(files.names.length > 0);

  function reveal(place: Place) {
    pane = 'code';
    void files.reveal(place);
  }

  async function save() {
    const isSaved = await files.saveAll();
    await match.look();
    return isSaved;
  }

  export async function showOpened() {
    [pane, isInspectorWhole] = ['play', false];
    await match.lookAtOpened();
  }

  setBench({ api, match, files, reveal, save, showOpened });

  $effect(() => {
    void folder.listing?.stamp;
    untrack(() => void match.look());
  });

  $effect(() => {
    const [listed, sources] = [
      game?.files ?? [],
      { ...match.rules?.sources, ...match.rules?.scripts },
    ];
    untrack(() => void files.follow(listed, sources));
  });

  $effect(() => {
    const marks = marksOf(match);
    untrack(() => files.mark(marks));
  });

  $effect(() => {
    const place = match.branch?.pause?.place;
    if (place) untrack(() => void files.reveal(place, { focus: false }));
  });

  onDestroy(() => {
    match.stopBots();
    files.close();
  });

  function onkeydown(press: KeyboardEvent) {
    const stride = press.key === 'F11' && press.shiftKey ? 'out' : STRIDES[press.key];
    if ((press.ctrlKey || press.metaKey) && press.key.toLowerCase() === 's') void save();
    else if (stride && match.branch?.pause) void match.send({ type: 'step', stride });
    else return;
    press.preventDefault();
  }
</script>

<svelte:window {onkeydown} onpagehide={() => files.keepDrafts()} />

{#snippet editor()}
  {#if boardOf}
    {#await import('./board/BoardPane.svelte') then { default: BoardPane }}
      <BoardPane game={boardOf} name={id} />
    {/await}
  {:else}
    <EditorPane prefix={game?.prefix ?? null} {folder} />
  {/if}
{/snippet}

{#snippet play()}<PlayPane />{/snippet}

{#snippet inspector()}
  <Inspector origin={game?.origin} bind:isWhole={isInspectorWhole} />
{/snippet}

{#snippet playAndInspector()}
  {const narrowed = $derived(pane === 'inspect' ? 'second' : 'first')}
  <Split
    label="Height of the tables"
    stacked
    usual={66}
    only={narrow.current ? narrowed : isInspectorWhole ? 'second' : undefined}
    first={play}
    second={inspector}
  />
{/snippet}

{#if narrow.current}
  <nav class="tabs" aria-label="Panes">
    {#each Object.keys(PANES) as (keyof typeof PANES)[] as name (name)}
      {#if hasCode || name !== 'code'}
        <button class="tab grow" aria-pressed={pane === name} onclick={() => (pane = name)}>
          {PANES[name]}
        </button>
      {/if}
    {/each}
  </nav>
{/if}
<main class="pane">
  {const narrowed = $derived(pane === 'code' ? 'first' : 'second')}
  <Split
    label="Width of the {boardOf ? 'board' : 'editor'}"
    usual={boardOf ? 60 : 43}
    only={!hasCode ? 'second' : narrow.current ? narrowed : undefined}
    first={editor}
    second={playAndInspector}
  />
</main>
