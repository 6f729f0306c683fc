<!-- @component A row of `Chip`s, of which one can be chosen. It gives them their group's name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet<[name: string]> } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>{@render children(name)}</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.2rem;
  }
</style>
