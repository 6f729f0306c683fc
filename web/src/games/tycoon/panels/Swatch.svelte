<!-- @component A deed in miniature: its group's colour, or its picture. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import Icon from '../board/Icon.svelte';
  import { deedOf, groupOf } from '../lookup';
  import type { TycoonTable } from '../shapes';

  const { table, square }: { table: TycoonTable; square: Square } = $props();
</script>

<span
  class={{ mortgaged: deedOf(table.view, square)?.mortgaged }}
  style:background-color={groupOf(table.board, square)?.colour}
>
  <Icon board={table.board} {square} />
</span>

<style>
  span {
    --icon: 0.85rem;
    display: grid;
    flex: none;
    place-content: center;
    width: 0.85rem;
    height: 1.1rem;
    border-radius: 0.2rem;
  }

  .mortgaged {
    background-image: repeating-linear-gradient(-45deg, transparent 0 2px, var(--card) 0 4px);
    box-shadow: inset 0 0 0 1px var(--soft);
  }
</style>
