<!-- @component A modal that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from '../text';
  import { currentBanner } from './banner.svelte';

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

  const banner = $derived(currentBanner());
  const refusal = $derived(problem ?? banner?.problem);
  /** A drag that starts inside, as when text is selected, also ends in a click on the backdrop. */
  let pressedBeside = false;

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<svelte:window onpopstate={onclose} />

<!-- The content fills the dialog, so only its backdrop has the dialog itself as a target. -->
<dialog
  class="card"
  aria-labelledby={id}
  data-meaning="dialog"
  {onclose}
  onpointerdown={({ target, currentTarget }) => (pressedBeside = target === currentTarget)}
  onclick={({ target, currentTarget }) =>
    target === currentTarget && pressedBeside && !holdsDraft && onclose()}
  {@attach modal}
>
  <header class="row">
    <h2 {id} class="grow">{title}</h2>
    <button class="button small" aria-label={text.close} onclick={onclose}>✕</button>
  </header>
  {#if banner}<div class="banner">{@render banner.top()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="content stack" tabindex="0">{@render children()}</div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 28rem;
    max-width: calc(100% - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0;
    overflow: hidden;
    color: inherit;
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: #08161c99;
  }

  header {
    padding: 0.75rem 1rem 0.25rem;
  }

  .banner {
    padding: 0 0.55rem;
  }

  .content {
    padding: 0.5rem 1rem 1rem;
    overflow-y: auto;
    outline-offset: -3px;
  }

  /* However long the content is, its button stays in view. */
  .content :global(.dialog-foot) {
    position: sticky;
    z-index: 2;
    bottom: -1rem;
    margin: -0.25rem -1rem -1rem;
    padding: 0.5rem 1rem 0.75rem;
    background: var(--card);
  }

  .problem {
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--line);
  }

  @media (width < 36rem) {
    dialog {
      margin-bottom: 0.5rem;
    }
  }

  @media (height < 28rem) {
    dialog {
      width: 36rem;
    }

    header {
      padding-top: 0.25rem;
    }
  }
</style>
