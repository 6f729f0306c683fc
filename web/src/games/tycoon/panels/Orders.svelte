<!-- @component What the viewer may do with a deed just now. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import { deedOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Act from './Act.svelte';

  interface Props {
    table: TycoonTable;
    square: Square;
    /** For a list, which shows only what is allowed. On a card the buttons keep their places. */
    brief?: boolean;
  }

  const { table, square, brief = false }: Props = $props();

  const title = $derived(table.board.titles[square]);
  const deed = $derived(deedOf(table.view, square));
  const orders = $derived.by(() => {
    if (!title || deed?.owner !== table.seat) return [];
    const building = [
      ['build', title.house_cost],
      ['sell', title.house_sale],
    ] as const;
    const loan = deed.mortgaged
      ? (['unmortgage', title.lift_cost] as const)
      : (['mortgage', title.mortgage] as const);
    return [...(title.house_cost ? building : []), loan];
  });
</script>

<div class="actions">
  {#each orders as [type, amount] (type)}
    <Act
      {table}
      command={{ type, square }}
      label={text.deed[type](amount)}
      small={brief}
      onlyIfAllowed={brief}
    />
  {/each}
</div>

<style>
  div:not(:has(:global(button))) {
    display: none;
  }
</style>
