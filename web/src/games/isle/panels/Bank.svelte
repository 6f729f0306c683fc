<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf, formsOf } from '../../asks';
  import { daysToDraw, playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Amount from './Amount.svelte';
  import { filled, mostOf } from './amounts';

  const { table }: { table: IsleTable } = $props();
  const words = text.bank;

  const { ask, board, view } = $derived(table);
  const me = $derived(playerOf(table));
  const [deposit] = $derived(formsOf(ask, 'deposit'));
  const [withdraw] = $derived(formsOf(ask, 'withdraw'));
  const suggested = $derived(
    (choicesOf(ask, 'deposit')[0] ?? choicesOf(ask, 'withdraw')[0])?.amount,
  );
  let amount = $derived<number | null>(suggested ?? 1);
</script>

<h2>{words.title}</h2>
<p class="hint">
  {words.holdings(me?.cash ?? 0, me?.savings ?? 0)}
  {words.terms(board.figures.interest_percent, daysToDraw(board, view))}
</p>
<Amount
  label={words.amount}
  most={Math.max(mostOf(deposit, 'amount'), mostOf(withdraw, 'amount'))}
  bind:value={amount}
/>
<div class="actions">
  <Answer {table} command={{ type: 'pass' }} main>{words.leave}</Answer>
  {#if deposit}
    <Answer {table} command={filled(deposit, 'amount', amount)}>
      {words.deposit(amount ?? 0)}
    </Answer>
  {/if}
  {#if withdraw}
    {const sum = $derived(Math.min(amount ?? 0, mostOf(withdraw, 'amount')))}
    <Answer {table} command={filled(withdraw, 'amount', sum)}>{words.withdraw(sum)}</Answer>
  {/if}
</div>
