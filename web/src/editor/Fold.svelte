<!-- @component An item of a list, of which one at a time is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from './Glyph.svelte';
  import { worstOf } from './remarks';
  import { useSession } from './session.svelte';
  import { words } from './text';

  interface Props {
    /** Of its table in the file. */
    path: string;
    isOpen: boolean;
    ontoggle: () => void;
    head: Snippet;
    children: Snippet;
  }

  const { path, isOpen, ontoggle, head, children }: Props = $props();
  const session = useSession();

  const severity = $derived(worstOf(session.within(path)));
</script>

<li class={severity}>
  <button class="row" aria-expanded={isOpen} data-meaning={path} data-repeat onclick={ontoggle}>
    {@render head()}
    {#if severity}<Glyph name="faulty" /><span class="unseen">{words.has[severity]}</span>{/if}
  </button>
  {#if isOpen}<div class="stack">{@render children()}</div>{/if}
</li>

<style>
  li {
    position: relative;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  button {
    width: 100%;
    min-height: 2.5rem;
    padding: 0.3rem 0.6rem;
    font-size: 0.875rem;
    text-align: start;
  }

  [aria-expanded='true'] {
    font-weight: 600;
  }

  .mistake {
    border-color: var(--danger);
  }

  .mistake > button {
    color: var(--danger);
  }

  div {
    padding: 0 0.6rem 0.6rem;
  }
</style>
