<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '../generated/studio';
  import { api } from './api';
  import { Task } from './ui/task.svelte';

  interface Props {
    listing: Listing;
    /** The game of the shelf to offer first. */
    from?: string | undefined;
    onmade: (game: string) => Promise<void>;
  }

  const { listing, from, onmade }: Props = $props();
  const [FILE, FOLDER] = [':file', ':folder'];

  const making = new Task();
  let name = $state('');
  let template = $state(untrack(() => from) ?? FILE);

  const boards = $derived(
    Object.entries(listing.shipped_boards).flatMap(([game, ids]) =>
      ids.map((from) => ({ game, from, value: `${game}/${from}` })),
    ),
  );
  const board = $derived(boards.find(({ value }) => value === template));

  async function make() {
    if (board) return onmade((await api.createBoard({ ...board, name })).game);
    const from = template === FILE || template === FOLDER ? null : template;
    await onmade((await api.createGame({ name, from, as_folder: template === FOLDER })).game);
  }
</script>

<form class="stack" onsubmit={making.submits(make)}>
  <label class="field">
    <span class="label">Name</span>
    <input required maxlength="40" placeholder="Duel" bind:value={name} />
  </label>
  <label class="field">
    <span class="label">Start from</span>
    <select bind:value={template}>
      <option value={FILE}>A small race, in one file</option>
      <option value={FOLDER}>The same in a folder, for modules, decks and pictures</option>
      {#each listing.games.filter((it) => it.origin === 'shelf') as { id } (id)}
        <option value={id}>A copy of {id}</option>
      {/each}
      {#each boards as { game, from, value } (value)}
        <option {value}>A board for {game}, copied from {from}</option>
      {/each}
    </select>
  </label>
  {#if making.problem}<p class="problem" role="alert">{making.problem}</p>{/if}
  <button class="button main" aria-disabled={making.busy}>
    Make the {board ? 'board' : 'game'}
  </button>
</form>
