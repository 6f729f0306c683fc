<!-- @component The viewer's way to their deeds, to trading, to their offers and to their orders. -->
<script lang="ts">
  import type { Seat } from '../../../generated/tycoon';
  import { formsOf } from '../../asks';
  import { countOrders, mayOrder } from '../orders/orders';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import { offersOf } from './offers';

  const { table, seat, open }: { table: TycoonTable; seat: Seat; open: Open } = $props();
  const words = text.prompt;

  const offers = $derived(offersOf(table.view, seat));
  const first = $derived(offers[0]);
</script>

<div>
  <button class="button small" onclick={() => open({ kind: 'holdings', seat })}>
    {words.myDeeds}
  </button>
  <button
    class="button small"
    disabled={!formsOf(table.ask, 'offer').length}
    onclick={() => open({ kind: 'trade' })}
  >
    {words.trade}
  </button>
  <button
    class={['button small', { received: first?.to === seat }]}
    disabled={!first}
    data-meaning="offers"
    onclick={() => first && open({ kind: 'offer', offer: first })}
  >
    {words.offers(offers.length)}
  </button>
  {#if mayOrder(table)}
    {const count = $derived(countOrders(table))}
    <button
      class={['button small', { ordered: count }]}
      data-meaning="orders"
      onclick={() => open({ kind: 'orders' })}
    >
      {text.orders.count(count)}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: var(--tools-flow);
    align-self: center;
    width: 100%;
    gap: 0.25rem;
  }

  .button {
    min-height: 2rem;
    padding: 0 0.2rem;
  }

  .ordered {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .received {
    border-color: var(--main);
    background: var(--notice);
    box-shadow: inset 0 0 0 1px var(--main);
    animation: beckon 0.5s 4 alternate ease-in-out;
  }

  @keyframes beckon {
    to {
      box-shadow: 0 0 0 4px var(--main);
    }
  }
</style>
