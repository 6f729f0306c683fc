<!--
@component One offer, for a party to answer. Closing it puts the offer aside. It never turns to
another offer by itself, so Accept always means the terms that were opened.
-->
<script lang="ts">
  import type { Offer } from '../../../generated/tycoon';
  import Dialog from '../../../ui/Dialog.svelte';
  import { allows, formsOf } from '../../asks';
  import { describe } from '../sentences';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import { fateOf, offersOf } from './offers';
  import Terms from './Terms.svelte';

  interface Props {
    table: TycoonTable;
    offer: Offer;
    open: Open;
    onclose: () => void;
  }

  const { table, offer, open, onclose }: Props = $props();
  const words = text.trade;

  const received = $derived(offer.to === table.seat);
  const partner = $derived(received ? offer.from : offer.to);
  const { event, standing } = $derived(fateOf(table.view, table.events, offer));
  const isOpen = $derived(standing?.id === offer.id);
  const all = $derived(offersOf(table.view, table.seat));
  const place = $derived(all.findIndex(({ id }) => id === offer.id));
  const next = $derived(isOpen ? all[(place + 1) % all.length] : (standing ?? all[0]));
  const may = (type: 'accept' | 'reject') => allows(table.ask, { type, offer: offer.id });
  const note = $derived.by(() => {
    if (!isOpen) return (event && describe(table, event)?.words) ?? words.gone;
    if (!may('reject')) return words.answerLater;
    return received && !may('accept') ? words.unacceptable : words.staysOpen;
  });

  async function answer(type: 'accept' | 'reject') {
    if (await table.act({ type, offer: offer.id })) onclose();
  }
</script>

<Dialog
  title={(received ? words.received : words.sent)(table.name(partner))}
  problem={table.problem}
  {onclose}
>
  <Terms {table} {offer} />
  <div class="row note">
    <p class={['grow', isOpen ? 'hint' : 'callout']} role="status">{note}</p>
    {#if next && next.id !== offer.id}
      <button class="button small" onclick={() => open({ kind: 'offer', offer: next })}>
        {next === standing ? words.seeNew : words.nextOffer}
      </button>
    {/if}
  </div>
  <div class="actions">
    <button class="button" disabled={!may('accept')} onclick={() => answer('accept')}>
      {words.accept}
    </button>
    <button
      class="button"
      disabled={!isOpen || !formsOf(table.ask, 'offer').some((it) => it.command.to === partner)}
      onclick={() => open({ kind: 'trade', answering: offer })}
    >
      {received ? words.counter : words.amend}
    </button>
    <button class="button" disabled={!may('reject')} onclick={() => answer('reject')}>
      {received ? words.reject : words.withdraw}
    </button>
  </div>
</Dialog>

<style>
  .note {
    min-height: 2.5rem;
  }

  .actions > .button {
    flex: 1 1 0;
    padding-inline: 0.25rem;
  }
</style>
