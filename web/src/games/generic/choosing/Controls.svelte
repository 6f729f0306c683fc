<!-- @component Undo and Confirm, for a command that is being made on the table. -->
<script lang="ts">
  import { split } from '../commands';
  import type { Play } from '../parts/play.svelte';
  import { text } from '../text';
  import { humanise } from '../words';

  const { play }: { play: Play } = $props();

  const { table, draft } = $derived(play);
  const type = $derived(draft.ticking && !draft.canUndo && split(draft.ticking.form.command).type);
  const isAsking = $derived(draft.finished.length > 1);
</script>

{#if draft.hasTurns || draft.doubted || isAsking}
  <button
    class={['button', { idle: !draft.canUndo }]}
    data-repeat
    data-called
    aria-disabled={!draft.canUndo || table.busy}
    onclick={() => draft.undo()}
  >
    {text.undo}
  </button>
{/if}
{#if (draft.hasTurns || draft.doubted || draft.ticking) && !isAsking}
  <button
    class={['button', { main: draft.canConfirm, idle: !draft.canConfirm }]}
    data-called
    data-confirm
    data-main-action={draft.canConfirm && table.ask?.optional === false ? '' : undefined}
    aria-disabled={!draft.canConfirm || table.busy}
    onclick={() => draft.confirm()}
  >
    {type ? humanise(table, type) : text.confirm}
  </button>
{/if}

<style>
  .button {
    flex: none;
    max-width: 45%;
    min-height: 2.5rem;
    padding-inline: 0.8rem;
  }

  .idle {
    border-style: dashed;
    background: none;
    color: var(--soft);
    cursor: default;
  }
</style>
