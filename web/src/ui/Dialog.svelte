<!-- @component A modal that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from '../text';

  interface Props {
    title: string;
    /** Why the last thing tried here was refused. */
    problem?: string | null;
    /** A click beside it then does not close it. */
    holdsDraft?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, problem, holdsDraft, onclose, children }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class="card"
  aria-labelledby={id}
  closedby={holdsDraft ? 'closerequest' : 'any'}
  {onclose}
  {@attach modal}
>
  <div class="stack">
    <header class="row">
      <h2 {id} class="grow">{title}</h2>
      <button class="button small" aria-label={text.close} onclick={onclose}>✕</button>
    </header>
    {@render children()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: 28rem;
    max-width: calc(100% - 1rem);
    color: inherit;
  }

  dialog::backdrop {
    background: #08161c99;
  }

  @media (width < 36rem) {
    dialog {
      margin-bottom: 0.5rem;
    }
  }
</style>
