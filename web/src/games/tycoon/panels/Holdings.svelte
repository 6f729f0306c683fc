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
    <span class="hint">{words.worth(view.net_worth[seat] ?? 0)}</span>
  </p>
  {#if view.debt?.seat === seat}
    <p class="problem">{text.debt.toRaise(view.debt.amount - (player?.cash ?? 0))}</p>
  {/if}
  <ul>
    {#each deedsOf(view, seat) as { square } (square)}
      <li class="row"><DeedLabel {table} {square} /><Orders {table} {square} brief /></li>
    {:else}
      <li class="row hint">{words.none}</li>
    {/each}
    {#each player?.release_cards ?? [] as card (card)}
      <li class="row">{words.releaseCard(cardOf(table.board, card).deck)}</li>
    {/each}
  </ul>
  {#if formsOf(table.ask, 'offer').some(({ command }) => command.to === seat)}
    <button class="button" onclick={() => open({ kind: 'trade', partner: seat })}>
      {text.trade.title}
    </button>
  {/if}
</Dialog>

<style>
  li {
    flex-wrap: wrap;
    min-height: 3rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  li > :global(.actions) {
    margin-left: auto;
  }
</style>
