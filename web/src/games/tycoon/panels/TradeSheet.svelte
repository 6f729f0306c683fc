<!-- @component Writes an offer, or one that replaces the offer being answered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Offer, Seat } from '../../../generated/tycoon';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formsOf } from '../../asks';
  import { describe } from '../sentences';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import { bundleOf, draftOf, limitsOf } from './draft';
  import { fateOf } from './offers';
  import TradeSide from './TradeSide.svelte';

  interface Props {
    table: TycoonTable;
    answering?: Offer;
    partner?: Seat;
    open: Open;
    onclose: () => void;
  }

  const { table, answering, partner, open, onclose }: Props = $props();
  const words = text.trade;

  /** The offer that the draft would replace. */
  let old = $state.raw(untrack(() => answering));
  const start = untrack(() => answering);
  const received = untrack(() => start?.to === table.seat);

  const current = $derived(formsOf(table.ask, 'offer'));
  /** Play goes on meanwhile, and an auction takes the forms away for a time. */
  let forms = $state.raw(untrack(() => current));
  $effect(() => {
    if (current.length) forms = current;
  });

  let to = $state(
    received ? start?.from : (start?.to ?? untrack(() => partner ?? forms[0]?.command.to)),
  );
  let give = $state(draftOf(received ? start?.take : start?.give));
  let take = $state(draftOf(received ? start?.give : start?.take));

  const form = $derived(forms.find(({ command }) => command.to === to));
  const sendable = $derived(current.some(({ command }) => command.to === to));

  let sending = $state(false);
  const fate = $derived(old && fateOf(table.view, table.events, old));
  /** Nothing is sent until the viewer has been told, and has chosen how to go on. */
  const outdated = $derived(fate?.standing?.id !== old?.id && !sending);

  async function send(submit: SubmitEvent) {
    submit.preventDefault();
    if (!form || outdated) return;
    const offer = {
      ...form.command,
      give: bundleOf(give),
      take: bundleOf(take),
      replaces: old?.id,
    };
    sending = true;
    if (await table.act(offer)) onclose();
    else sending = false;
  }
</script>

<Dialog
  title={received && old ? words.counterTitle : words.title}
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
    <p class="hint">{words.hint}</p>
    <footer class="stack">
      {#if outdated}
        {const standing = $derived(fate?.standing)}
        <div class="callout stack" role="alert">
          <p>
            <b>{standing ? words.changed : words.gone}</b>
            {fate?.event && describe(table, fate.event)?.words}
          </p>
          <div class="actions">
            {#if standing}
              <button
                type="button"
                class="button small"
                onclick={() => open({ kind: 'offer', offer: standing })}
              >
                {words.seeNew}
              </button>
            {/if}
            <button type="button" class="button small" onclick={() => (old = standing)}>
              {words.keepDraft}
            </button>
          </div>
        </div>
      {:else if !sendable}
        <p class="hint">{words.notNow}</p>
      {/if}
      <button class="button main" disabled={!sendable || outdated || table.busy}>
        {words.send}
      </button>
    </footer>
  </form>
</Dialog>

<style>
  footer {
    position: sticky;
    bottom: -1rem;
    gap: 0.4rem;
    margin-bottom: -1rem;
    padding-block: 0.4rem 0.75rem;
    background: var(--card);
  }

  .callout {
    gap: 0.4rem;
    font-size: 0.875rem;
  }

  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
