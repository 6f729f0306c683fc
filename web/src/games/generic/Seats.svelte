<!-- @component A card for each seat, with its item of every list by seat. -->
<script lang="ts">
  import Token from '../../ui/Token.svelte';
  import type { Table } from '../table';
  import Facts from './Facts.svelte';
  import { child, isFields } from './json';
  import { text } from './text';

  interface Props {
    table: Table;
    lists: [string, unknown][];
    before: unknown;
  }

  const { table, lists, before }: Props = $props();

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

<ul aria-label={text.bySeat}>
  {#each table.seats.keys() as seat (seat)}
    <li class="card stack">
      <p class="row">
        <Token {seat} /><b class="grow clip"><bdi>{table.name(seat)}</bdi></b>
        <span class="hint">{text.seat(seat)}</span>
      </p>
      <Facts {table} value={share(view, seat)} before={share(before, seat)} look="ledger" />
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
</style>
