<!-- @component Short fields side by side. Their boxes line up, however their labels wrap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { columns, children }: { columns: number; children: Snippet } = $props();
</script>

<div style:--columns={columns}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.2rem 0.5rem;
  }

  div > :global(.field) {
    grid-row: span 3;
    grid-template-rows: subgrid;
  }

  div :global(label) {
    align-self: end;
  }
</style>
