<!-- @component Buys and sells one company's shares, as far as the ask's forms allow. -->
<script lang="ts">
  import type { Stock } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { formsOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Amount from './Amount.svelte';
  import { filled, mostOf, upTo } from './amounts';

  const { table, stock }: { table: IsleTable; stock: Stock } = $props();
  const words = text.market;

  const formOf = (type: 'buy_shares' | 'sell_shares') =>
    formsOf(table.ask, type).find(({ command }) => command.company === stock.company);
  const deals = $derived([
    { form: formOf('buy_shares'), label: words.buy, idle: words.buyIdle },
    { form: formOf('sell_shares'), label: words.sell, idle: words.sellIdle },
  ]);
  const most = $derived(Math.max(...deals.map(({ form }) => mostOf(form, 'count'))));
  let wanted = $state<number | null>(1);
</script>

<Amount label={words.count(text.names[stock.company])} {most} bind:value={wanted} />
<div>
  {#each deals as { form, label, idle } (idle)}
    {const count = $derived(upTo(form, 'count', wanted))}
    <Answer {table} command={filled(form, 'count', count)} small>
      {count === null ? idle : label(count, count * stock.price)}
    </Answer>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
