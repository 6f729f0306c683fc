<!-- @component One button in the prompt, and the dialog in which its command is put together. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Table } from '../../table';
  import type { Face } from '../art/face';
  import Button from './Button.svelte';
  import type { Draft } from './draft.svelte';
  import { text } from './text';

  interface Props {
    table: Table;
    title: string;
    icon: Face | undefined;
    /** It is the table's one main action. */
    main: boolean;
    draft: Draft;
    /** Undefined until the command is complete. */
    command: unknown;
    /** The words on the button that sends it. */
    label: string;
    children: Snippet;
  }

  const { table, title, icon, main, draft, command, label, children }: Props = $props();

  function open() {
    table.dismissProblem();
    draft.open = true;
  }

  let isLifted = $state(false);

  /** The prompt has folds, and a modal inside a closed one would block the page and not be seen. */
  function lift(holder: HTMLElement) {
    document.body.append(holder);
    isLifted = true;
    return () => holder.remove();
  }
</script>

<Button icons={icon ? [icon] : []} {main} aria-haspopup="dialog" onclick={open}>
  {title.includes('…') ? title : text.opens(title)}
</Button>

<div hidden>
  <div {@attach lift}>
    {#if draft.open && isLifted}{@render sheet()}{/if}
  </div>
</div>

{#snippet sheet()}
  <Dialog {title} problem={table.problem} holdsDraft onclose={() => (draft.open = false)}>
    <form class="stack" aria-label={title} onsubmit={draft.sends(table, () => command)}>
      {@render children()}
      <div class="dialog-foot field">
        <button
          class={['button main', { idle: command === undefined }]}
          data-meaning="send"
          aria-disabled={command === undefined || table.busy}
        >
          {label}
        </button>
      </div>
    </form>
  </Dialog>
{/snippet}

<style>
  form {
    gap: 0.5rem;
  }

  .button.idle {
    opacity: 0.5;
    cursor: default;
  }
</style>
