<!-- @component A die as large as `--die`. Without a face it is one that cannot be seen. -->
<script lang="ts">
  import { pipsOf } from '../pips';

  const { face }: { face?: number } = $props();
</script>

<svg viewBox="0 0 24 24" class={{ hidden: !face, ace: face === 1 }} aria-hidden="true">
  <rect x="0.5" y="0.5" width="23" height="23" rx="5" />
  {#each pipsOf(face) as [cx, cy], nth (nth)}
    <circle {cx} {cy} r={face === 1 ? 3.4 : 2.2} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--die, 1.5em);
    height: var(--die, 1.5em);
    fill: #1d2f36;
  }

  rect {
    fill: #fffdf6;
    stroke: #7d7359;
  }

  .ace {
    fill: #c93a2b;
  }

  .hidden rect {
    fill: var(--soft);
    stroke: none;
  }
</style>
