<!-- @component The game's files, one of them open. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { api } from '../api';
  import { getBench } from '../context';
  import type { Folder } from '../folder.svelte';
  import { Task } from '../ui/task.svelte';
  import FileWarning from './FileWarning.svelte';
  import Sheets from './Sheets.svelte';

  /** `prefix` goes before the name of a new file, and is null for a game that is no folder. */
  const { prefix, folder }: { prefix: string | null; folder: Folder } = $props();
  const { files, save, reveal } = getBench();

  /** With more files than this, a list stands for the tabs. */
  const MOST_TABS = 5;

  const making = new Task();
  let isNaming = $state(false);
  let newName = $state('');

  const buffer = $derived(files.buffer);
  const label = (name: string) => `${name}${files.buffers.get(name)?.isChanged ? ' •' : ''}`;

  async function makeFile() {
    const name = newName.trim().replace(/^[^.]*$/, '$&.lua');
    const isModule = /(?<!\.test)\.lua$/i.test(name);
    const text = isModule ? 'local module = {}\n\nreturn module\n' : '';
    const isTaken = files.names.includes(name.toLowerCase());
    if (isTaken || !(await api.write({ path: `${prefix}${name}`, text, base: null })).saved) {
      throw new Error(`${name} is there already`);
    }
    await folder.refresh();
    [isNaming, newName] = [false, ''];
    reveal({ file: name.replace(/[A-Z]/g, (it) => it.toLowerCase()), line: 1 });
  }
</script>

<section class="pane" aria-label="Editor">
  <div class="top">
    {#if files.names.length > MOST_TABS}
      <div class="bar grow">
        <select
          aria-label="File"
          value={files.current}
          onchange={(it) => files.open(it.currentTarget.value)}
        >
          {#each files.names as name (name)}<option value={name}>{label(name)}</option>{/each}
        </select>
      </div>
    {:else}
      <div class="tabs grow" role="group" aria-label="Files">
        {#each files.names as name (name)}
          <button
            class="tab"
            aria-pressed={name === files.current}
            onclick={() => files.open(name)}
          >
            {label(name)}
          </button>
        {/each}
      </div>
    {/if}
    <div class="bar">
      {#if prefix !== null}
        <button class="button small quiet" onclick={() => (isNaming = true)}>New file</button>
      {/if}
      {#if buffer?.path === null}
        <span class="hint">Read only</span>
      {:else}
        <button class={['button small', { main: files.hasChanges }]} title="Ctrl+S" onclick={save}>
          Save
        </button>
      {/if}
    </div>
  </div>

  <FileWarning {buffer} />
  <Sheets {buffer} />
</section>

{#if isNaming}
  <Dialog title="New file" problem={making.problem} onclose={() => (isNaming = false)}>
    <form class="stack" onsubmit={making.submits(makeFile)}>
      <label class="field">
        <span class="label">Name</span>
        <!-- svelte-ignore a11y_autofocus (it is all that the dialog is for) -->
        <input required autofocus placeholder="scoring.lua" bind:value={newName} />
        <span class="hint">
          A module (.lua), tests (.test.lua), a deck (.csv) or a picture (.svg).
        </span>
      </label>
      <button class="button main" aria-disabled={making.busy}>Make the file</button>
    </form>
  </Dialog>
{/if}

<style>
  .top {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  .top .tabs,
  .top .grow {
    flex: 1;
    border: 0;
  }
</style>
