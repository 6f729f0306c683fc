<!-- @component All that a seat owns, with its orders if it is the viewer's. -->
<script lang="ts">
  import type { Seat } from '../../../generated/tycoon';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formsOf } from '../../asks';
  import { cardOf, deedsOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import DeedLabel from './DeedLabel.svelte';
  import Orders from './Orders.svelte';

  const {
    table,
    seat,
    open,
    onclose,
  }: { table: TycoonTable; seat: Seat; open: Open; onclose: () => void } = $props();
  const words = text.players;

  const { view } = $derived(table);
  const player = $derived(view.players[seat]);
</script>

<Dialog title={words.holdings(table.name(seat))} problem={table.problem} {onclose}>
  <p class="row">
    <b class="grow">{words.cash(player?.cash ?? 0)}</b>
    {#if view.debt?.seat === seat}
      <span class="problem">{text.debt.toRaise(view.debt.amount - (player?.cash ?? 0))}</span>
    {:else}
      <span class="hint">{words.worth(view.net_worth[seat] ?? 0)}</span>
    {/if}
  </p>
  <ul>
    {#each deedsOf(view, seat) as { square } (square)}
      <li class="field"><DeedLabel {table} {square} /><Orders {table} {square} /></li>
    {:else}
      <li class="row hint">{words.none}</li>
    {/each}
    {#each player?.release_cards ?? [] as card (card)}
      <li class="row">{words.releaseCard(cardOf(table.board, card).deck)}</li>
    {/each}
  </ul>
  {#if table.seat !== null && table.seat !== seat}
    <button
      class="button"
      disabled={!formsOf(table.ask, 'offer').some(({ command }) => command.to === seat)}
      onclick={() => open({ kind: 'trade', partner: seat })}
    >
      {text.trade.title}
    </button>
  {/if}
</Dialog>

<style>
  li {
    padding: 0.4rem 0;
    border-top: 1px solid var(--line);
  }

  p {
    white-space: nowrap;
  }

  .problem {
    font-size: 0.875rem;
  }
</style>
