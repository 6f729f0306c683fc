<!-- @component Houses or a hotel. `--houses: none; --count: block` gives one house with a figure. -->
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
    <svg class="house" viewBox="0 0 12 12" aria-hidden="true">
      <path d="M1 11V5.5L6 1l5 4.5V11z" />
    </svg>
  {/each}
  {#if level}
    <svg class="count" viewBox="0 0 12 12" aria-hidden="true">
      <path d="M.6 11.5V4L6 .5 11.4 4v7.5z" />
      <text x="6" y="10.3">{level}</text>
    </svg>
  {/if}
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

  .house {
    display: var(--houses, block);
  }

  .count {
    display: var(--count, none);
    width: calc(var(--house, 0.9rem) * 1.2);
    stroke-width: 0.7;
  }

  text {
    fill: #1d2f36;
    font-size: 9px;
    font-weight: 800;
    stroke: none;
    text-anchor: middle;
  }

  .hotel {
    width: calc(var(--house, 0.9rem) * var(--hotel, 1.8));
    fill: #1d2f36;
    stroke: #fffbf1;
    stroke-width: 1;
  }

  .panes {
    fill: #ffd66b;
    stroke: none;
  }
</style>
