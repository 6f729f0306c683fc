<!-- @component Writes an offer, or one that replaces the offer being answered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Offer, Seat } from '../../../generated/tycoon';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formsOf } from '../../asks';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import { bundleOf, draftOf, limitsOf } from './draft';
  import TradeSide from './TradeSide.svelte';

  const {
    table,
    answering,
    partner,
    onclose,
  }: { table: TycoonTable; answering?: Offer; partner?: Seat; onclose: () => void } = $props();
  const words = text.trade;

  const [author, old] = untrack(() => [table.seat, answering] as const);
  const received = old?.to === author;

  const current = $derived(table.seat === author ? formsOf(table.ask, 'offer') : []);
  /** Play goes on meanwhile, and an auction takes the forms away for a time. */
  let forms = $state.raw(untrack(() => current));
  $effect(() => {
    if (current.length) forms = current;
  });

  let to = $state(
    received ? old?.from : (old?.to ?? untrack(() => partner ?? forms[0]?.command.to)),
  );
  let give = $state(draftOf(received ? old?.take : old?.give));
  let take = $state(draftOf(received ? old?.give : old?.take));

  const form = $derived(forms.find(({ command }) => command.to === to));
  const sendable = $derived(current.some(({ command }) => command.to === to));

  async function send(submit: SubmitEvent) {
    submit.preventDefault();
    if (!form) return;
    const replaces = table.view.offers.find(({ id }) => id === old?.id)?.id;
    const offer = { ...form.command, give: bundleOf(give), take: bundleOf(take), replaces };
    if (await table.act(offer)) onclose();
  }
</script>

<Dialog
  title={received ? words.counterTitle : words.title}
  problem={table.problem}
  holdsDraft
  {onclose}
>
  <form class="stack" onsubmit={send}>
    <label class="field">
      <span class="label">{words.partner}</span>
      <select bind:value={to} disabled={!!old} onchange={() => (take = draftOf())}>
        {#each forms as { command } (command.to)}
          <option value={command.to}>{table.name(command.to)}</option>
        {/each}
      </select>
    </label>
    <div class="sides">
      <TradeSide {table} legend={words.give} limits={limitsOf(form, 'give')} bind:draft={give} />
      <TradeSide {table} legend={words.take} limits={limitsOf(form, 'take')} bind:draft={take} />
    </div>
    <p class="hint">{sendable ? words.hint : words.notNow}</p>
    <button class="button main" disabled={!sendable || table.busy}>{words.send}</button>
  </form>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
