<!-- @component The studio's page: its bar, and the workbench of one game. -->
<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { recall, remember } from '../app/storage';
  import type { GameOrigin, PlaytestStatus } from '../generated/studio';
  import Dialog from '../ui/Dialog.svelte';
  import logo from '../ui/rondel.svg';
  import { api } from './api';
  import Playtest from './checks/Playtest.svelte';
  import { Folder } from './folder.svelte';
  import NewGame from './NewGame.svelte';
  import { sentence, Task } from './ui/task.svelte';
  import Workbench from './Workbench.svelte';

  const GROUPS: Record<GameOrigin, string> = {
    folder: 'In this folder',
    board: 'Boards in this folder',
    program: 'In this program',
    built_in: 'Built in',
    shelf: 'The shelf',
  };

  const PLAYTEST_POLL_MS = 3000;

  const folder = new Folder();
  const opening = new Task();

  let chosen = $state(new URLSearchParams(location.search).get('game'));
  let dialog = $state<'new' | 'playtest' | null>(null);
  let playtest = $state.raw<PlaytestStatus | null>();
  let workbench = $state<Workbench>();

  const games = $derived(folder.listing?.games ?? []);
  const lastKey = $derived(`studio.game.${folder.listing?.path}`);
  const id = $derived.by(() => {
    const own = games.filter(({ origin }) => origin !== 'built_in' && origin !== 'shelf');
    return chosen ?? (own.find((it) => it.id === recall(lastKey)) ?? own[0])?.id;
  });
  const game = $derived(games.find((it) => it.id === id));

  onMount(() => {
    void folder.follow(getAbortSignal());
    // If the studio cannot be asked, the folder says so.
    const read = () =>
      void api.playtest().then(
        (it) => dialog === 'playtest' || (playtest = it),
        () => null,
      );
    const polling = setInterval(() => playtest && read(), PLAYTEST_POLL_MS);
    read();
    return () => clearInterval(polling);
  });

  // Otherwise a game that came into the folder could take the place of the one in hand.
  $effect(() => {
    if (id && !chosen) choose(id);
  });

  function choose(game: string) {
    chosen = game;
    remember(lastKey, game);
    history.replaceState(null, '', `?${new URLSearchParams({ game })}${location.hash}`);
  }

  /** Turns to a game in which the studio has just made or opened something. */
  async function show(game: string) {
    await folder.refresh();
    dialog = null;
    if (game === id) await workbench?.showOpened();
    else choose(game);
  }

  function openRecord(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) void opening.run(async () => show((await api.openRecord(file)).game));
    input.value = '';
  }
</script>

<svelte:head><title>{id ? `${id} · ` : ''}Rondel studio</title></svelte:head>
<svelte:window onhashchange={() => location.reload()} />

<header class="bar">
  <h1 class="row"><img src={logo} alt="" width="24" height="24" /> Studio</h1>
  {#if folder.listing}
    <select aria-label="Game" value={id ?? ''} onchange={(it) => choose(it.currentTarget.value)}>
      {#if !game}<option value={id ?? ''}>{id ?? 'Look at a game…'}</option>{/if}
      {#each Object.entries(GROUPS) as [origin, label] (origin)}
        {const members = $derived(games.filter((it) => it.origin === origin))}
        {#if members.length}
          <optgroup {label}>
            {#each members as { id } (id)}<option>{id}</option>{/each}
          </optgroup>
        {/if}
      {/each}
    </select>
    {#if id && !folder.listing.is_one_game}
      <button class="button small" onclick={() => (dialog = 'new')}>New</button>
    {/if}
    <span class="path hint clip grow" title={folder.listing.path}>{folder.listing.path}</span>
    <label class="button small">
      Open a record
      <input class="unseen" type="file" onchange={(it) => openRecord(it.currentTarget)} />
    </label>
    {#if game}
      <button class={['button small', { main: playtest }]} onclick={() => (dialog = 'playtest')}>
        {#if !playtest}Playtest{:else if playtest.matches.some((it) => it.status === 'failed')}A
          playtest match has broken{:else}Playtest of {playtest.game} is on{/if}
      </button>
    {/if}
  {/if}
</header>

{#if folder.lost}
  <p class="callout" role="alert">{sentence(folder.lost)}</p>
{:else if opening.problem}
  <p class="callout row" role="alert">
    <span class="grow">{opening.problem}</span>
    <button class="button small" onclick={() => (opening.problem = null)}>Dismiss</button>
  </p>
{/if}

{#if folder.listing && id}
  {#key id}
    <Workbench bind:this={workbench} {id} {folder} />
  {/key}
{:else if folder.listing}
  <main class="scrolls">
    <section class="welcome card stack">
      <h2>Make a game</h2>
      <p>This folder has no game yet. Start from one that works, and change it as you play.</p>
      <NewGame listing={folder.listing} onmade={show} />
    </section>
  </main>
{/if}

{#if dialog === 'new' && folder.listing}
  <Dialog title="New game or board" onclose={() => (dialog = null)}>
    <NewGame
      listing={folder.listing}
      from={game?.origin === 'shelf' ? game.id : undefined}
      onmade={show}
    />
  </Dialog>
{:else if dialog === 'playtest' && id}
  <Dialog title="Playtest" onclose={() => (dialog = null)}>
    <Playtest game={id} bind:status={playtest} onopened={show} />
  </Dialog>
{/if}

<style>
  header {
    border-bottom: 1px solid var(--line);
  }

  h1 {
    margin-right: 0.4rem;
    font-size: 1.15rem;
  }

  label {
    position: relative;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  .callout {
    border-radius: 0;
  }

  .welcome {
    width: min(28rem, 100% - 1.5rem);
    margin: 12vh auto 1rem;
    font-size: 1rem;
  }
</style>
