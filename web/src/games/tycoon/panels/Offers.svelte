<!-- @component The offers that stand. Anyone may read them, and their parties answer them. -->
<script lang="ts">
  import type { Bundle, Seat } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { formsOf } from '../../asks';
  import { cardOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Act from './Act.svelte';
  import DeedLabel from './DeedLabel.svelte';

  const { table, open }: { table: TycoonTable; open: Open } = $props();
  const words = text.trade;
</script>

{#snippet side(seat: Seat, { cash, squares = [], release_cards = [] }: Bundle)}
  <div class="field">
    <b class="row"><Token {seat} />{words.gives(table.name(seat))}</b>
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

{#each table.result ? [] : table.view.offers as offer (offer.id)}
  {const { id, from, to } = $derived(offer)}
  {const received = $derived(to === table.seat)}
  <section
    class={['card stack', { received }]}
    aria-label={words.offer(table.name(from), table.name(to))}
  >
    <div class="sides">{@render side(from, offer.give)}{@render side(to, offer.take)}</div>
    {#if received || from === table.seat}
      {const partner = $derived(received ? from : to)}
      <div class="actions">
        {#if received}
          <Act {table} command={{ type: 'accept', offer: id }} label={words.accept} main small />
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
        />
      </div>
    {/if}
  </section>
{/each}

<style>
  section {
    padding: 0.75rem;
    font-size: 0.875rem;
  }

  .received {
    border-color: var(--main);
    box-shadow: inset 0 0 0 1px var(--main);
  }

  .sides {
    --token: 1.2rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 0.5rem;
  }

  b {
    gap: 0.3rem;
  }
</style>
