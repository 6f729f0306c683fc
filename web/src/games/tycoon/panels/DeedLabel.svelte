<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import Buildings from '../board/Buildings.svelte';
  import { deedOf, squareName } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Swatch from './Swatch.svelte';

  interface Props {
    table: TycoonTable;
    square: Square;
    /** If it is mortgaged, says what a new owner would owe. */
    withInterest?: boolean;
  }

  const { table, square, withInterest }: Props = $props();
  const interest = $derived(table.board.titles[square]?.interest ?? 0);
  const deed = $derived(deedOf(table.view, square));
</script>

<span class="row">
  <Swatch {table} {square} />
  <span>
    {squareName(table.board, square)}
    {#if deed?.mortgaged}<i class="hint">
        {withInterest ? text.trade.mortgaged(interest) : text.board.mortgaged}
      </i>{/if}
  </span>
  {#if deed?.level}
    <span class="built" role="img" aria-label={text.board.level(deed.level)}>
      <Buildings level={deed.level} />
    </span>
  {/if}
</span>

<style>
  .row {
    gap: 0.35rem;
    overflow-wrap: break-word;
  }

  .built {
    display: flex;
  }
</style>
