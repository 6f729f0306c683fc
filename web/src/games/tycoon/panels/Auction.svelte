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
  let amount = $state<number | null>(null);

  async function bid(submit: SubmitEvent) {
    submit.preventDefault();
    if (amount !== null && (await table.act({ type: 'bid', amount }))) amount = null;
  }
</script>

<div class="row lead">
  <p aria-live="polite">
    {auction.leader === null
      ? words.noBid(table.board.titles[auction.square]?.price ?? 0)
      : words.leads(table.name(auction.leader), auction.high)}
  </p>
  <span role="img" aria-label={words.stillIn(auction.bidders.map((seat) => table.name(seat)))}>
    {#each auction.bidders as seat (seat)}<Token {seat} />{/each}
  </span>
</div>

{#if table.ask?.kind === 'bid'}
  <div class="actions">
    <!-- Keyed by amount, so that a rival's bid cannot raise a button that is being pressed. -->
    {#each choicesOf(table.ask, 'bid') as command (command.amount)}
      <Act {table} {command} label={words.quick(command.amount)} small />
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
    <button class="button main" disabled={!range || table.busy}>{words.bid}</button>
    <Act {table} command={{ type: 'pass' }} label={words.pass} />
  </form>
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
  }
</style>
