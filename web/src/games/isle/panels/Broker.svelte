<!-- @component Buys and sells one company's shares, as far as the ask's forms allow. -->
<script lang="ts">
  import type { Stock } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { formsOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Amount from './Amount.svelte';
  import { filled, mostOf } from './amounts';

  const { table, stock }: { table: IsleTable; stock: Stock } = $props();
  const words = text.market;

  const formOf = (type: 'buy_shares' | 'sell_shares') =>
    formsOf(table.ask, type).find(({ command }) => command.company === stock.company);
  const deals = $derived([
    { form: formOf('buy_shares'), label: words.buy },
    { form: formOf('sell_shares'), label: words.sell },
  ]);
  const most = $derived(Math.max(...deals.map(({ form }) => mostOf(form, 'count'))));
  let wanted = $state<number | null>(1);
</script>

{#if most}
  <Amount label={words.count(text.names[stock.company])} {most} bind:value={wanted} />
  <div class="actions">
    {#each deals as { form, label } (label)}
      {const count = $derived(Math.min(wanted ?? 0, mostOf(form, 'count')))}
      {#if form}
        <Answer {table} command={filled(form, 'count', count)} small>
          {label(count, count * stock.price)}
        </Answer>
      {/if}
    {/each}
  </div>
{/if}
