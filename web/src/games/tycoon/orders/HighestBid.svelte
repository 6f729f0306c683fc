<!-- @component The viewer's highest bid for one deed, in its auction or ahead of it. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import { highestBid, setHighestBid } from './orders';

  const { table, square }: { table: TycoonTable; square: Square } = $props();
  const id = $props.id();
  const words = text.orders;

  /** The server's limit. */
  const MOST = 2 ** 32 - 1;

  const most = $derived(highestBid(table, square));
  const price = $derived(table.board.titles[square]?.price ?? 0);
  const isOpen = $derived(table.view.auction?.square === square);
  let amount = $state<number | null>(null);

  async function set(to?: number) {
    if (await setHighestBid(table, square, to)) amount = null;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void set(amount ?? price);
  }
</script>

<form class="field" aria-labelledby={id} onsubmit={submit}>
  <p {id} role="status">
    {#if most === undefined}
      <span class="hint">{isOpen ? words.noBidNow : words.noBidAhead}</span>
    {:else}
      <b>{most ? words.bidsUpTo(most) : words.passes}</b>
    {/if}
  </p>
  <div>
    <input
      type="number"
      min="0"
      max={MOST}
      aria-label={words.amount}
      placeholder={words.amount}
      bind:value={amount}
    />
    <button class="button small">{words.upTo(amount ?? price)}</button>
    <button type="button" class="button small" onclick={() => set(0)}>{text.auction.pass}</button>
    <button
      type="button"
      class="button small"
      aria-label={words.cancelBid}
      disabled={most === undefined}
      onclick={() => set()}
    >
      ✕
    </button>
  </div>
</form>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, auto);
    gap: 0.25rem;
  }

  input,
  .button {
    padding-inline: 0.5rem;
  }

  .button {
    min-width: 2.25rem;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  input::placeholder {
    color: var(--soft);
    font-size: 0.8rem;
  }

  p {
    font-size: 0.875rem;
  }
</style>
