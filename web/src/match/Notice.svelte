<!-- @component One sentence above the table, with the buttons that answer it. -->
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
    min-height: 2.85rem;
    margin-bottom: 0.4rem;
    padding: 0.3rem 0.3rem 0.3rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--notice);
    font-size: 0.925rem;
    line-height: 1.2;
  }

  bdi {
    margin-right: 0.45rem;
  }

  div > :global(button) {
    flex: none;
  }
</style>
