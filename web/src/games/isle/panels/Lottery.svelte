<script lang="ts">
  import Segments from '../../../ui/Segments.svelte';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Question from './Question.svelte';

  const { table }: { table: IsleTable } = $props();
  const words = text.lottery;

  const tickets = $derived(choicesOf(table.ask, 'ticket'));
  const labels = $derived(Object.fromEntries(tickets.map(({ number }) => [number, `${number}`])));
  let value = $state<string>();
  const ticket = $derived(tickets.find(({ number }) => `${number}` === value));
</script>

<Question title={words.title(table.view.pot)}>
  <div>
    <Segments
      legend={words.number(table.view.ticket)}
      {labels}
      {value}
      onpick={(it) => (value = it)}
    />
  </div>
  {#snippet actions()}
    <Answer {table} command={{ type: 'pass' }} main={!ticket}>{words.pass}</Answer>
    <Answer {table} command={ticket} main={!!ticket}>
      {ticket ? words.buy(ticket.number, table.view.ticket) : words.choose}
    </Answer>
  {/snippet}
</Question>

<style>
  div :global(legend) {
    width: 100%;
    color: var(--soft);
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1.2;
  }

  div :global(label) {
    min-height: 1.7rem;
    padding: 0;
  }
</style>
