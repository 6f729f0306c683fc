<!-- @component Edits one board's text. It knows nothing of routes, accounts or storage. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { text } from '../text';
  import { removeScripts } from './document';
  import type { EditorProps } from './interface';
  import { loadEditor } from './registry';
  import { Session, setSession } from './session.svelte';
  import SourceText from './SourceText.svelte';
  import { words } from './text';
  import Toolbar from './Toolbar.svelte';

  let {
    game,
    source,
    service,
    onchange,
    selected = $bindable(),
    mostSeats = 4,
    actions,
    ...rest
  }: EditorProps = $props();

  const session = setSession(
    untrack(() => new Session(game, service, mostSeats, (...change) => onchange(...change))),
  );
  const loading = untrack(() => loadEditor(game));

  let root: HTMLElement;
  /** Once the text is shown, it stays until the user has finished with it. */
  let isTyping = $state(false);

  $effect.pre(() => {
    const given = source;
    untrack(() => session.open(given));
  });
  onDestroy(() => session.close());

  function showChecks() {
    const [field] = session.unfit;
    // A dialog that is closing has the focus until the next tick.
    if (field) return void tick().then(() => field.focus());
    session.tab = 'check';
    root.querySelector('[data-panel]')?.scrollIntoView({ block: 'nearest' });
  }

  function vet(): boolean {
    const isFaulty =
      session.unfit.size > 0 || (session.isJudged && !!session.verdict?.mistakes.length);
    if (isFaulty) showChecks();
    return !isFaulty;
  }

  function shortcut(key: KeyboardEvent) {
    const { target } = key;
    const letter = (key.ctrlKey || key.metaKey) && !key.altKey && key.key.toLowerCase();
    if ((letter !== 'z' && letter !== 'y') || !(target instanceof HTMLElement)) return;
    const hasOwnHistory = target.closest('dialog, [contenteditable], textarea:not([rows])');
    if (hasOwnHistory || (target !== document.body && !root.contains(target))) return;
    key.preventDefault();
    if (letter === 'y' || key.shiftKey) session.redo();
    else session.undo();
  }
</script>

<svelte:window onkeydown={shortcut} />

<div class="editor" bind:this={root}>
  <Toolbar onchecks={showChecks}>{@render actions?.({ name: session.name, vet })}</Toolbar>
  {#if session.doc && session.remarks.some(({ key }) => key === 'scripted_board')}
    <div class="callout actions" role="alert">
      <p>{words.scripted}</p>
      <button class="button" onclick={() => session.edit(removeScripts)}>{words.unscript}</button>
    </div>
  {/if}
  {#if session.doc === undefined}
    <p class="hint" role="status">{session.trouble ?? text.loading}</p>
  {:else if session.doc === null || isTyping}
    <SourceText ontype={() => (isTyping = true)} ondone={() => (isTyping = false)} />
  {:else}
    {#await loading then Editor}
      {#if Editor}<Editor bind:selected {...rest} />{/if}
    {:catch}
      <p class="problem" role="alert">{text.unloaded.body}</p>
    {/await}
  {/if}
</div>

<style>
  .editor {
    --toolbar: 3.25rem;
    --room: calc(var(--editor-height, 100dvh) - var(--toolbar) - 1rem);
    container: editor / inline-size;
  }

  .editor :global(:is(input, select, textarea, button, [data-panel])) {
    scroll-margin: calc(var(--toolbar) + 2rem) 0 1rem;
  }

  .callout {
    align-items: center;
    margin-bottom: 0.5rem;
  }

  .callout p {
    flex: 100 1 16rem;
  }
</style>
