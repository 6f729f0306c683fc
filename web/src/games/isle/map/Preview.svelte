<!-- @component A small, still picture of a map. It fills the width that it is given. -->
<script lang="ts">
  import type { Board } from '../../../generated/isle';

  const { board }: { board: Board } = $props();
  const across = (axis: 0 | 1) => Math.max(...board.squares.map(({ at }) => at[axis])) + 2;
</script>

<svg viewBox="-1 -1 {across(0)} {across(1)}" aria-hidden="true">
  {#each board.squares as { at }, square (square)}
    <circle cx={at[0]} cy={at[1]} r="0.4" fill="#7dbb68" />
  {/each}
</svg>
