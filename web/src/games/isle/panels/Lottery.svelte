<script lang="ts">
  import Segments from '../../../ui/Segments.svelte';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';

  const { table }: { table: IsleTable } = $props();
  const words = text.lottery;

  const tickets = $derived(choicesOf(table.ask, 'ticket'));
  const labels = $derived(Object.fromEntries(tickets.map(({ number }) => [number, `${number}`])));
  let value = $state<string>();
  const ticket = $derived(tickets.find(({ number }) => `${number}` === value));
</script>

<h2>{words.title(table.view.pot)}</h2>
<Segments legend={words.number(table.view.ticket)} {labels} {value} onpick={(it) => (value = it)} />
<div class="actions">
  <Answer {table} command={ticket} main={!!ticket}>
    {ticket ? words.buy(ticket.number, table.view.ticket) : words.choose}
  </Answer>
  <Answer {table} command={{ type: 'pass' }} main={!ticket} wary>{words.pass}</Answer>
</div>
<p class="hint">{words.hint}</p>
