<!-- @component An auction's two rows of the prompt. Each button keeps its place from start to end. -->
<script lang="ts">
  import type { Auction } from '../../../generated/tycoon';
  import { number } from '../../../text/language';
  import { choicesOf, formsOf, rangeOf } from '../../asks';
  import { highestBid, mayOrder, setHighestBid } from '../orders/orders';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Act from './Act.svelte';

  const { table, auction }: { table: TycoonTable; auction: Auction } = $props();
  const words = text.auction;

  /** The ask lists its ready bids from the lowest, and leaves out those that are too dear. */
  const PLACES = 4;

  const range = $derived(rangeOf(formsOf(table.ask, 'bid')[0], 'amount'));
  const quick = $derived(choicesOf(table.ask, 'bid'));
  /** The least raise is rarely worth a round of bidding, so the main one is the next. */
  const usual = $derived(quick[1] ?? quick[0]);
  const most = $derived(highestBid(table, auction.square));
  /** The leader is not asked, but can say how far to go on. */
  const canOrder = $derived(mayOrder(table) && (!!range || auction.leader === table.seat));
  /** Why the viewer can name no amount. */
  const obstacle = $derived.by(() => {
    if (most !== undefined) return most ? text.orders.limit(most) : text.orders.passes;
    if (auction.leader === table.seat) return words.leading;
    if (!auction.bidders.some((seat) => seat === table.seat)) return words.passed;
    return range ? null : words.short;
  });
  let amount = $state<number | null>(null);
  const limit = $derived(amount ?? table.board.titles[auction.square]?.price ?? 0);
  const isLimitSound = $derived(Number.isInteger(limit) && limit > auction.high && limit !== most);

  async function order() {
    if (await setHighestBid(table, auction.square, limit)) amount = null;
  }

  async function bid(submit: SubmitEvent) {
    submit.preventDefault();
    if (amount !== null && (await table.act({ type: 'bid', amount }))) amount = null;
  }
</script>

<div class="answers refusable">
  <div class="answers">
    {#each { length: PLACES }, place (place)}
      {const command = $derived(quick[place] ?? null)}
      <Act
        {table}
        {command}
        label={words.bid}
        detail={command ? number(command.amount) : '–'}
        main={command === usual}
      />
    {/each}
  </div>
  <Act {table} command={{ type: 'pass' }} label={words.pass} main={!usual} />
</div>
<form class="answers refusable" onsubmit={bid}>
  <div class={['answers', { custom: canOrder }]}>
    <input
      type="number"
      aria-label={words.amount}
      placeholder={obstacle ?? words.range(range?.min ?? 0, range?.max ?? 0)}
      required
      {...range}
      disabled={!range && !canOrder}
      bind:value={amount}
    />
    {#if canOrder}
      <button
        type="button"
        class="button"
        data-meaning="highest bid"
        title={text.orders.upToHint}
        disabled={!isLimitSound}
        onclick={order}
      >
        {text.orders.upTo(limit)}
      </button>
    {/if}
  </div>
  <button class="button" disabled={!range || amount === null || table.busy}>{words.bid}</button>
</form>

<style>
  form .custom {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }

  input {
    padding-inline: 0.4rem;
    appearance: textfield;
    height: 100%;
  }

  /* It would cover the end of the amount. */
  input::-webkit-inner-spin-button {
    display: none;
  }

  input::placeholder {
    color: var(--soft);
    font-size: 0.8rem;
  }
</style>
