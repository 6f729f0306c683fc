<!-- @component A card for each seat, with its clock and its item of every list by seat. -->
<script lang="ts">
  import SeatLabel from '../../match/SeatLabel.svelte';
  import type { Table } from '../table';
  import Facts from './Facts.svelte';
  import { child, isFields } from './json';
  import { text } from './text';

  const { table, lists, before }: { table: Table; lists: [string, unknown][]; before: unknown } =
    $props();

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

<ul aria-label={text.players}>
  {#each table.seats.keys() as seat (seat)}
    {const awaited = $derived(table.waiting.includes(seat))}
    <li class={['card stack', { awaited }]}>
      <SeatLabel {table} {seat}>
        <span class="hint">{text.seat(seat)}</span>
        {#if awaited}<span class="unseen">{text.awaited}</span>{/if}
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

  .awaited {
    border-color: var(--accent);
    box-shadow: inset 0.3rem 0 var(--accent);
  }
</style>
