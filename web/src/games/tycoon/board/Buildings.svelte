<script lang="ts">
  import { HOTEL } from '../shapes';

  const { level }: { level: number } = $props();
</script>

{#if level === HOTEL}
  <svg class="hotel" viewBox="0 0 18 14" aria-hidden="true">
    <path d="M1 13V5h4V3l4-2 4 2v2h4v8z" />
    <path class="panes" d="M3 7h2v2H3zM13 7h2v2h-2zM8 4h2v2H8zM8 9h2v4H8z" />
  </svg>
{:else}
  {#each { length: level }, nth (nth)}
    <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M1 11V5.5L6 1l5 4.5V11z" /></svg>
  {/each}
{/if}

<style>
  svg {
    flex: none;
    width: var(--house, 0.9rem);
    fill: #fffbf1;
    stroke: #1d2f36;
    stroke-linejoin: round;
    stroke-width: 1.2;
  }

  .hotel {
    width: calc(var(--house, 0.9rem) * 1.8);
    fill: #1d2f36;
    stroke: #fffbf1;
    stroke-width: 1;
  }

  .panes {
    fill: #ffd66b;
    stroke: none;
  }
</style>
