<script lang="ts">
  import { untrack } from 'svelte';
  import type { ListedGame } from '../generated/studio';
  import { api } from './api';
  import { Task } from './ui/task.svelte';

  interface Props {
    games: ListedGame[];
    /** The game of the shelf to offer first. */
    from?: string | undefined;
    onmade: (game: string) => Promise<void>;
  }

  const { games, from, onmade }: Props = $props();
  const [FILE, FOLDER] = [':file', ':folder'];

  const making = new Task();
  let name = $state('');
  let template = $state(untrack(() => from) ?? FILE);

  async function make() {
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
      {#each games.filter((it) => it.origin === 'shelf') as { id } (id)}
        <option value={id}>A copy of {id}</option>
      {/each}
    </select>
  </label>
  {#if making.problem}<p class="problem" role="alert">{making.problem}</p>{/if}
  <button class="button main" aria-disabled={making.busy}>Make the game</button>
</form>
