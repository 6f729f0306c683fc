<!-- @component The offers that stand. Anyone may read them, and their parties answer them. -->
<script lang="ts">
  import type { Bundle, Offer, Seat } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { formsOf } from '../../asks';
  import { cardOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Act from './Act.svelte';
  import DeedLabel from './DeedLabel.svelte';

  const { table, offers, open }: { table: TycoonTable; offers: Offer[]; open: Open } = $props();
  const words = text.trade;

  function headingOf(giver: Seat, taker: Seat): string {
    if (giver === table.seat) return words.give;
    return taker === table.seat ? words.take : words.gives(table.name(giver));
  }

  /** Someone who is typing is not pulled away. */
  function reveal(card: HTMLElement) {
    if (!document.activeElement?.matches('input, textarea'))
      card.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet side(seat: Seat, heading: string, { cash, squares = [], release_cards = [] }: Bundle)}
  <div class="field">
    <b class="row"><Token {seat} />{heading}</b>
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

{#each offers as offer (offer.id)}
  {const { id, from, to } = $derived(offer)}
  {const received = $derived(to === table.seat)}
  <section
    class={['card stack', { received }]}
    aria-label={words.offer(table.name(from), table.name(to))}
    {@attach received && reveal}
  >
    {#if received}<h2>
        <span role="alert">{words.received(table.name(from))}</span>
      </h2>{:else if from === table.seat}<p class="hint">{words.sent(table.name(to))}</p>{/if}
    <div class="sides">
      {@render side(from, headingOf(from, to), offer.give)}
      {@render side(to, headingOf(to, from), offer.take)}
    </div>
    {#if received || from === table.seat}
      {const partner = $derived(received ? from : to)}
      <div class="actions">
        {#if received}
          <Act {table} command={{ type: 'accept', offer: id }} label={words.accept} small wary />
        {/if}
        <button
          class="button small"
          disabled={!formsOf(table.ask, 'offer').some(({ command }) => command.to === partner)}
          onclick={() => open({ kind: 'trade', answering: offer })}
        >
          {received ? words.counter : words.amend}
        </button>
        <Act
          {table}
          command={{ type: 'reject', offer: id }}
          label={received ? words.reject : words.withdraw}
          small
          wary
        />
      </div>
    {/if}
  </section>
{/each}

<style>
  section {
    gap: 0.5rem;
    padding: 0.65rem;
    font-size: 0.875rem;
  }

  .received {
    border-color: var(--main);
    box-shadow:
      inset 0 0 0 2px var(--main),
      var(--shadow);
    animation: arrive 0.35s ease-out;
  }

  h2 {
    color: var(--main);
    font-size: 1.05rem;
  }

  .actions {
    gap: 0.35rem;
  }

  .actions > :global(.button) {
    padding-inline: 0.4rem;
  }

  @keyframes arrive {
    from {
      scale: 0.8;
    }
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
