<!-- @component Buys and sells shares, as far as the ask's forms allow. -->
<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { formsOf } from '../../asks';
  import { playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Amount from './Amount.svelte';
  import { filled, mostOf, upTo } from './amounts';
  import Chip from './Chip.svelte';
  import Chips from './Chips.svelte';
  import Question from './Question.svelte';
  import { ARROWS } from './Quote.svelte';

  const { table, open, onback }: { table: IsleTable; open: Open; onback: () => void } = $props();
  const words = text.market;

  let place = $state(0);
  let wanted = $state<number | null>(1);

  const { stocks } = $derived(table.view);
  const stock = $derived(stocks[place]);
  const formOf = (type: 'buy_shares' | 'sell_shares') =>
    formsOf(table.ask, type).find(({ command }) => command.company === stock?.company);
  const deals = $derived([
    { form: formOf('sell_shares'), label: words.sell, idle: words.sellIdle },
    { form: formOf('buy_shares'), label: words.buy, idle: words.buyIdle },
  ]);
  const most = $derived(Math.max(...deals.map(({ form }) => mostOf(form, 'count'))));
</script>

<Question>
  <p class="hint" role="status">
    {#if !table.ask?.forms.length}
      {words.closed}
    {:else if stock}
      {words.standing(words.outlooks[stock.outlook], playerOf(table)?.shares[place] ?? 0)}
    {/if}
    <button class="link" onclick={() => open({ kind: 'market' })}>{words.more}</button>
  </p>
  {#snippet fields()}
    <Chips label={words.title}>
      {#snippet children(name)}
        {#each stocks as { company, price, outlook }, nth (company)}
          <Chip {name} checked={nth === place} onpick={() => (place = nth)} slim>
            <b class="clip">{text.names[company]} {price}</b>
            <span aria-hidden="true">{ARROWS[outlook]}</span>
          </Chip>
        {/each}
      {/snippet}
    </Chips>
    <Amount label={words.count} {most} bind:value={wanted} />
  {/snippet}
  {#snippet actions()}
    <button class="button" data-main-action onclick={onback}>{text.kit.back}</button>
    {#each deals as { form, label, idle } (idle)}
      {const count = $derived(upTo(form, 'count', wanted))}
      <Answer {table} command={filled(form, 'count', count)}>
        {count && stock ? label(count, count * stock.price) : idle}
      </Answer>
    {/each}
  {/snippet}
</Question>
