<!-- @component A page's cards, one under another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    max-width: 42rem;
    margin: 0 auto;
    padding: 0.5rem 0.75rem 2rem;
  }

  div :global(h1) {
    font-size: clamp(1.55rem, 3.4vw, 2rem);
  }
</style>
