<!-- @component Which plot to sell towards a debt, or to wreck or seize. -->
<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Options from './Options.svelte';
  import Question from './Question.svelte';

  const { table, desk }: { table: IsleTable; desk: Desk } = $props();
  const words = text.prompt;

  const { debt, attack } = $derived(table.view);
  const title = $derived(
    debt
      ? words.debt(debt.amount, table.name(debt.creditor))
      : words.pick(attack ? text.names[attack.card] : ''),
  );
</script>

<Question {title}>
  {#if debt}
    <p class="hint">
      {words.gone(debt.from_savings, debt.from_shares)}
      <span class="problem">{words.toRaise(debt.short)}</span>
    </p>
  {/if}
  {#snippet fields()}<Options {desk} />{/snippet}
  {#snippet actions()}
    {#each choicesOf(table.ask, 'pass') as command (command.type)}
      <Answer {table} {command}>{words.spare}</Answer>
    {/each}
    <Answer {table} command={desk.chosen?.command} main>{desk.chosen?.action}</Answer>
  {/snippet}
</Question>
