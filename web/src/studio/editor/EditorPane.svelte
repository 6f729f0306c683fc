<!-- @component The game's files, one of them open. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { api } from '../api';
  import { getBench } from '../context';
  import type { Folder } from '../folder.svelte';
  import { sentence, Task } from '../ui/task.svelte';
  import type { Settlement } from './merge';

  /** `prefix` goes before the name of a new file, and is null for a game that is no folder. */
  const { prefix, folder }: { prefix: string | null; folder: Folder } = $props();
  const { files, save, reveal } = getBench();

  /** With more files than this, a list stands for the tabs. */
  const MOST_TABS = 5;
  const SETTLEMENTS: [Settlement, string][] = [
    ['mine', 'Keep mine'],
    ['theirs', "Take the disk's"],
    ['both', 'Show both'],
  ];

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

  {#if buffer?.conflict}
    <div class="bar warning" role="alert">
      <p>{buffer.name} was changed on the disk, in lines that you have changed too.</p>
      {#each SETTLEMENTS as [settlement, words] (settlement)}
        <button class="button small" onclick={() => buffer.settle(settlement)}>{words}</button>
      {/each}
    </div>
  {:else if buffer?.problem ?? files.problem}
    <p class="bar warning" role="alert">{sentence(buffer?.problem ?? files.problem ?? '')}</p>
  {:else if buffer && !buffer.base}
    <p class="bar warning" role="alert">
      {buffer.name} is gone from the disk. Saving puts it back.
    </p>
  {/if}

  <div class="sheets">
    {#each files.buffers.values() as each (each)}
      <div inert={each !== buffer} {@attach (sheet) => sheet.append(each.view.dom)}></div>
    {/each}
  </div>

  <footer class="clip">
    {#if buffer?.hint}<span class="hint" title={buffer.hint}>{buffer.hint}</span>{/if}
  </footer>
  {#if buffer?.verdict}
    {const { line, message } = $derived(buffer.verdict)}
    <button class="verdict clip" title={message} onclick={() => buffer.show(line, true)}>
      Line {line}: {message}
    </button>
  {/if}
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

  .warning {
    background: var(--notice);
  }

  .sheets {
    position: relative;
    flex: 1;
  }

  /* Hiding it with `display` would lose its scrolling. */
  .sheets > div {
    position: absolute;
    inset: 0;
  }

  [inert] {
    visibility: hidden;
  }

  footer,
  .verdict {
    flex: none;
    height: 1.7rem;
    padding: 0 0.6rem;
    border-top: 1px solid var(--line);
    line-height: 1.6rem;
    text-align: left;
  }

  footer span {
    white-space: pre;
  }

  .verdict {
    background: var(--wrong);
    color: var(--danger);
  }
</style>
