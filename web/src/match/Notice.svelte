<!-- @component One sentence at the table, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { words, children }: { words: string; children?: Snippet } = $props();
</script>

<div class="row">
  <bdi class="grow">{words}</bdi>
  {@render children?.()}
</div>

<style>
  div {
    gap: 0.3rem;
    min-height: 2.5rem;
    margin-bottom: 0.2rem;
    padding: 0.1rem 0.15rem 0.1rem 0.6rem;
    border-radius: 0.6rem;
    background: var(--notice);
    box-shadow: var(--shadow);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.15;
  }

  div > :global(button) {
    flex: none;
  }
</style>
