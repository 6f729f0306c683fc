<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf, formsOf } from '../../asks';
  import { playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Amount from './Amount.svelte';
  import { allowed, filled, mostOf, upTo } from './amounts';
  import Question from './Question.svelte';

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
  const most = $derived(Math.max(mostOf(deposit, 'amount'), mostOf(withdraw, 'amount')));
  const deposited = $derived(allowed(deposit, 'amount', amount));
  const withdrawn = $derived(upTo(withdraw, 'amount', amount));
</script>

<Question title={words.title}>
  <p class="hint">
    {#if deposited ?? withdrawn}
      {words.holdings(me?.cash ?? 0, me?.savings ?? 0)}
      {words.terms(board.figures.interest_percent, view.payday)}
    {:else}
      {text.wholeNumber(most)}
    {/if}
  </p>
  {#snippet fields()}<Amount label={words.amount} {most} bind:value={amount} />{/snippet}
  {#snippet actions()}
    <Answer {table} command={{ type: 'pass' }} main>{words.leave}</Answer>
    <Answer {table} command={filled(withdraw, 'amount', withdrawn)}>
      {words.withdraw(withdrawn)}
    </Answer>
    <Answer {table} command={filled(deposit, 'amount', deposited)}>
      {words.deposit(deposited)}
    </Answer>
  {/snippet}
</Question>
