<script lang="ts">
  import type { Auction } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { choicesOf, formsOf, rangeOf } from '../../asks';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Act from './Act.svelte';

  const { table, auction }: { table: TycoonTable; auction: Auction } = $props();
  const words = text.auction;

  const range = $derived(rangeOf(formsOf(table.ask, 'bid')[0], 'amount'));
  const quick = $derived(choicesOf(table.ask, 'bid'));
  /** The least raise is rarely worth a round of bidding, so the main one is the next. */
  const usual = $derived(quick[1] ?? quick[0]);
  const cash = $derived(table.seat === null ? 0 : (table.view.players[table.seat]?.cash ?? 0));
  let amount = $state<number | null>(null);

  async function bid(submit: SubmitEvent) {
    submit.preventDefault();
    if (amount !== null && (await table.act({ type: 'bid', amount }))) amount = null;
  }
</script>

<div class="row lead">
  <p class="row" aria-live="polite">
    {#if auction.leader === null}
      {words.noBid(table.board.titles[auction.square]?.price ?? 0)}
    {:else}
      <Token seat={auction.leader} />
      {#key auction.high}<b>{words.leads(table.name(auction.leader), auction.high)}</b>{/key}
    {/if}
  </p>
  <span role="img" aria-label={words.stillIn(auction.bidders.map((seat) => table.name(seat)))}>
    <span class="hint">{words.bidders}</span>
    {#each auction.bidders as seat (seat)}<Token {seat} />{/each}
  </span>
</div>

{#if table.ask?.kind === 'bid'}
  <div class="actions">
    <!-- Keyed by amount, so that a rival's bid cannot raise a button that is being pressed. -->
    {#each quick as command (command.amount)}
      <Act
        {table}
        {command}
        label={words.quick(command.amount)}
        main={command === usual}
        small
        wary
      />
    {/each}
  </div>
  <form class="row" onsubmit={bid}>
    <input
      class="grow"
      type="number"
      aria-label={words.amount}
      placeholder={words.amount}
      required
      {...range}
      disabled={!range}
      bind:value={amount}
    />
    <button class="button" disabled={!range || table.busy}>{words.bid}</button>
    <Act {table} command={{ type: 'pass' }} label={words.pass} main={!usual} wary />
  </form>
  <p class="hint">{range ? words.hint(cash) : words.short(cash)}</p>
{/if}

<style>
  .lead {
    --token: 1.25rem;
    flex-wrap: wrap;
    justify-content: center;
    font-size: 0.9rem;
  }

  span {
    display: flex;
    align-items: center;
  }

  span.hint {
    margin-right: 0.3rem;
  }

  p {
    gap: 0.3rem;
  }

  b {
    animation: raise 0.3s ease-out;
  }

  @keyframes raise {
    from {
      scale: 1.2;
    }
  }
</style>
