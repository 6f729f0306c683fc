<!-- @component A card for each seat, with its clock and its item of every list by seat. -->
<script lang="ts">
  import SeatLabel from '../../match/SeatLabel.svelte';
  import type { Table } from '../table';
  import Facts from './Facts.svelte';
  import { child, isFields } from './json';
  import { text } from './text';

  interface Props {
    table: Table;
    lists?: [string, unknown][];
    before?: unknown;
    /** Beside a view's parts, which name players and never show a seat's number. */
    slim?: boolean;
  }

  const { table, lists = [], before, slim }: Props = $props();

  const view = $derived(Object.fromEntries(lists));

  /** The fields of `players` need no heading, since the card is the player's. */
  function share(from: unknown, seat: number) {
    const pairs = lists.flatMap(([key]): [string, unknown][] => {
      const item = child(child(from, key), seat);
      const own = (key === 'players' || key === 'seats') && isFields(item);
      return own && !Object.keys(item).some((it) => it in view)
        ? Object.entries(item)
        : [[key, item]];
    });
    return Object.fromEntries(pairs);
  }
</script>

<ul class={{ slim }} aria-label={text.players}>
  {#each table.seats.keys() as seat (seat)}
    {const awaited = $derived(table.waiting.includes(seat))}
    <li class={['card stack', { awaited }]}>
      <SeatLabel {table} {seat}>
        {#if slim}
          <span class="turn">{awaited ? text.awaited : ''}</span>
        {:else}
          <span class="hint">{text.seat(seat)}</span>
          {#if awaited}<span class="unseen">{text.awaited}</span>{/if}
        {/if}
      </SeatLabel>
      {#if lists.length}<Facts
          {table}
          value={share(view, seat)}
          before={share(before, seat)}
          look="ledger"
        />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    gap: 0.5rem;
  }

  li {
    gap: 0.5rem;
    padding: 0.75rem;
  }

  .slim {
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
  }

  .slim li {
    padding: 0.35rem 0.6rem 0.35rem 0.75rem;
  }

  .turn {
    display: block;
    min-height: 1.4rem;
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .awaited {
    border-color: var(--accent);
    box-shadow: inset 0.3rem 0 var(--accent);
  }
</style>
