<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import { text as common } from '../../../text';
  import { allows, choicesOf, formsOf } from '../../asks';
  import { squareName } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Act from './Act.svelte';
  import Auction from './Auction.svelte';
  import Debt from './Debt.svelte';

  const { table, open }: { table: TycoonTable; open: Open } = $props();
  const words = text.prompt;

  const { board, view, ask, seat } = $derived(table);
  const me = $derived(seat === null ? undefined : view.players[seat]);
  const kind = $derived(ask?.kind);
  const lift = $derived(kind === 'inherit' ? choicesOf(ask, 'unmortgage')[0] : undefined);
  /** The deed that the moment is about. */
  const subject = $derived(
    view.auction?.square ?? (kind === 'buy' ? me?.at : (view.inherit ?? undefined)),
  );
  const subjectName = $derived(subject === undefined ? '' : squareName(board, subject));
  const title = $derived(subject === undefined ? null : board.titles[subject]);

  const heading = $derived.by(() => {
    if (view.auction) return text.auction.title(subjectName);
    if (kind === 'debt' && view.debt) {
      const { amount, to } = view.debt;
      return to === null ? text.debt.toBank(amount) : text.debt.toPlayer(amount, table.name(to));
    }
    if (kind === 'roll' && seat !== null) {
      return me?.jailed ? words.jailed : words.turnOf(table.name(seat));
    }
    if (kind === 'buy') return words.forSale(subjectName);
    if (kind === 'inherit') return words.inherited(subjectName);
    if (kind === 'end_turn') return words.done;
    return common.match.waitingFor(table.waiting.map((it) => table.name(it)));
  });
</script>

<section class="stack" aria-label={words.label}>
  <h2 aria-live="polite">{heading}</h2>

  {#if view.auction}
    {#key view.auction.square}<Auction {table} auction={view.auction} />{/key}
  {:else if kind === 'debt' && view.debt}
    <Debt {table} debt={view.debt} />
  {:else if kind === 'roll'}
    {const fine = $derived(words.payFine(board.rules.jail_fine))}
    {#if me?.jailed}<p class="hint">{words.jailHint}</p>{/if}
    <div class="actions">
      <Act {table} command={{ type: 'roll' }} label={words.roll} main />
      <Act {table} command={{ type: 'pay_fine' }} label={fine} onlyIfAllowed />
      <Act {table} command={{ type: 'use_release' }} label={words.useRelease} onlyIfAllowed />
    </div>
  {:else if kind === 'buy'}
    {#if !allows(ask, { type: 'buy' })}<p class="hint">{words.short}</p>{/if}
    <div class="actions">
      <Act {table} command={{ type: 'buy' }} label={words.buy(title?.price ?? 0)} main />
      <Act {table} command={{ type: 'decline' }} label={words.decline} />
    </div>
  {:else if kind === 'inherit'}
    <p class="hint">{words.inheritHint}</p>
    <div class="actions">
      <Act {table} command={{ type: 'keep' }} label={words.keep} main />
      {#if lift}
        <Act {table} command={lift} label={text.deed.unmortgage(title?.lift_cost ?? 0)} />
      {/if}
    </div>
  {:else if kind === 'end_turn'}
    <Act {table} command={{ type: 'end_turn' }} label={words.endTurn} main />
  {/if}

  {#if seat !== null && !me?.out}
    <div class="actions">
      {#if subject !== undefined}
        <button class="button small" onclick={() => open({ kind: 'deed', square: subject })}>
          {words.seeDeed}
        </button>
      {/if}
      <button class="button small" onclick={() => open({ kind: 'holdings', seat })}>
        {words.myDeeds}
      </button>
      <button
        class="button small"
        disabled={!formsOf(ask, 'offer').length}
        onclick={() => open({ kind: 'trade' })}
      >
        {words.trade}
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    text-align: center;
  }

  .small {
    border-color: transparent;
    background: var(--well);
  }
</style>
