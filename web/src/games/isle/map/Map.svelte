<!-- @component The island. It fills its parent, which must have a height. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import type { Stage } from '../motion/stage.svelte';
  import type { IsleTable } from '../shapes';
  import Preview from './Preview.svelte';

  interface Props {
    table: IsleTable;
    /** From `new Stage(() => table)`. Panels that share it keep in step with the map. */
    stage: Stage;
    /** What can be picked now. The ways at a fork are drawn as arrows. */
    picks?: readonly { square: Square; label: string }[];
    highlights?: readonly Square[];
    onpick?: (square: Square) => void;
    /** A square that cannot be picked was pressed. */
    oninspect?: (square: Square) => void;
  }

  const { table, picks = [], onpick }: Props = $props();
</script>

<Preview board={table.board} />
{#each picks as { square, label } (square)}
  <button data-square={square} data-pick onclick={() => onpick?.(square)}>{label}</button>
{/each}
