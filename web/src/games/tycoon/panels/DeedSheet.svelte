<!-- @component Any square's card, from which its owner manages it. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import { number } from '../../../text/language';
  import Dialog from '../../../ui/Dialog.svelte';
  import Token from '../../../ui/Token.svelte';
  import Buildings from '../board/Buildings.svelte';
  import Icon from '../board/Icon.svelte';
  import { deedOf, groupOf, squareName } from '../lookup';
  import HighestBid from '../orders/HighestBid.svelte';
  import { mayBidFor, mayOrder } from '../orders/orders';
  import type { Open } from '../sheets';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import { captionOf, ladderOf } from './ladder';
  import Orders from './Orders.svelte';

  interface Props {
    table: TycoonTable;
    square: Square;
    open: Open;
    onclose: () => void;
  }

  const { table, square, open, onclose }: Props = $props();
  const words = text.deed;

  const { board, view } = $derived(table);
  const space = $derived(board.squares[square]);
  const title = $derived(board.titles[square]);
  const group = $derived(groupOf(board, square));
  const deed = $derived(deedOf(view, square));
  const ring = $derived(board.squares.length);
  const hint = $derived.by(() => {
    if (deed?.mortgaged) return words.mortgagedHint;
    if (deed && !deed.rent && view.players[deed.owner]?.jailed) return words.jailedHint;
    return group && deed?.owner === table.seat ? words.buildHint : undefined;
  });
</script>

{#snippet neighbour(step: number, arrow: string, label: (name: string) => string)}
  {const other = $derived((square + ring + step) % ring)}
  <button
    class="button small"
    aria-label={label(squareName(board, other))}
    onclick={() => open({ kind: 'deed', square: other })}
  >
    {step < 0 ? `${arrow} ${squareName(board, other)}` : `${squareName(board, other)} ${arrow}`}
  </button>
{/snippet}

<Dialog title={squareName(board, square)} problem={table.problem} {onclose}>
  {#if space}
    <div class="banner row" style:--group={group?.colour}>
      <Icon {board} {square} />
      <span>{group?.name ?? captionOf(board, view, space)}</span>
      {#if title}
        <span class="grow row"><Buildings level={deed?.level ?? 0} /></span>
        <b>{words.price(title.price)}</b>
      {/if}
    </div>
  {/if}
  {#if space && title}
    <p class="row">
      {#if deed}
        <Token seat={deed.owner} />
        {(deed.mortgaged ? words.mortgagedBy : words.owner)(table.name(deed.owner))}
      {:else}
        {words.unowned}
      {/if}
    </p>
    <Orders {table} {square} />
    {#if mayOrder(table) && mayBidFor(table, square)}
      {#key square}<HighestBid {table} {square} />{/key}
    {/if}
    <dl>
      {#each ladderOf(board, square) as { label, rent, shown } (label)}
        <div aria-current={rent === deed?.rent && !deed.mortgaged}>
          <dt>{label}</dt>
          <dd>{shown}</dd>
        </div>
      {/each}
    </dl>
    <dl class="hint">
      {#if title.house_cost}
        <div>
          <dt>{words.houseCost}</dt>
          <dd>{number(title.house_cost)}</dd>
        </div>
      {/if}
      <div>
        <dt>{words.mortgageValue}</dt>
        <dd>{number(title.mortgage)}</dd>
      </div>
    </dl>
    {#if deed}<p class="hint rule">{hint}</p>{/if}
  {/if}
  <div class="row neighbours">
    {@render neighbour(-1, '‹', words.previous)}
    {@render neighbour(1, '›', words.next)}
  </div>
</Dialog>

<style>
  .banner {
    --icon: 2rem;
    --house: 1.1rem;
    padding: 0.6rem 0.75rem;
    border-top: 0.75rem solid var(--group, var(--line));
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--group, var(--line)) 20%, var(--card));
  }

  .grow {
    gap: 0;
  }

  /* Its words change with the deed, and must not move the orders. */
  .rule {
    min-height: 3lh;
    line-height: 1.2;
  }

  .neighbours {
    justify-content: space-between;
  }

  .neighbours button {
    border-color: transparent;
    color: var(--accent);
  }

  dl div {
    display: flex;
    justify-content: space-between;
    padding: 0.2rem 0.5rem;
    border-radius: 0.4rem;
    font-variant-numeric: tabular-nums;
  }

  [aria-current='true'] {
    background: var(--notice);
    font-weight: 700;
  }
</style>
