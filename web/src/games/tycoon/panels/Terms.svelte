<!-- @component An offer's two sides, and the interest that it would bring due. Anyone may read it. -->
<script lang="ts">
  import type { Bundle, Offer, Seat } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { cardOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import DeedLabel from './DeedLabel.svelte';

  const { table, offer }: { table: TycoonTable; offer: Offer } = $props();
  const words = text.trade;

  const { offers, offer_interest } = $derived(table.view);
  const interest = $derived(offer_interest[offers.findIndex(({ id }) => id === offer.id)]);

  function headingOf(giver: Seat, taker: Seat): string {
    if (giver === table.seat) return words.give;
    return taker === table.seat ? words.take : words.gives(table.name(giver));
  }
</script>

{#snippet side(giver: Seat, taker: Seat, { cash, squares = [], release_cards = [] }: Bundle)}
  <div class="field">
    <b class="row"><Token seat={giver} />{headingOf(giver, taker)}</b>
    {#each squares as square (square)}<DeedLabel {table} {square} />{/each}
    {#each release_cards as card (card)}
      <span>{text.players.releaseCard(cardOf(table.board, card).deck)}</span>
    {/each}
    {#if cash}
      <span>{words.money(cash)}</span>
    {:else if !squares.length && !release_cards.length}
      <span class="hint">{words.nothing}</span>
    {/if}
  </div>
{/snippet}

{#snippet due(seat: Seat, amount = 0)}
  {#if amount && seat === table.seat}
    <p class="callout">{words.yourInterest(amount)}</p>
  {:else if amount}
    <p class="hint">{words.theirInterest(table.name(seat), amount)}</p>
  {/if}
{/snippet}

<section class="stack" aria-label={words.offer(table.name(offer.from), table.name(offer.to))}>
  <div class="sides">
    {@render side(offer.from, offer.to, offer.give)}
    {@render side(offer.to, offer.from, offer.take)}
  </div>
  {@render due(offer.to, interest?.to)}
  {@render due(offer.from, interest?.from)}
</section>

<style>
  section {
    gap: 0.5rem;
    font-size: 0.9rem;
  }

  .sides {
    --token: 1.2rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: 0.5rem;
  }

  b {
    gap: 0.3rem;
  }
</style>
