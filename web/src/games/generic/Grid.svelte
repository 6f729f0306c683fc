<!-- @component Lists of plain values, as rows or as upright stacks, numbered as commands count. -->
<script lang="ts">
  import { markOf } from '../../ui/marks';
  import { child, isSeat, same } from './json';
  import { phrase, type Company } from './words';

  interface Props {
    table: Company;
    /** The key that they were found under. */
    name: string;
    lists: unknown[][];
    before: unknown;
  }

  const { table, name, lists, before }: Props = $props();

  const indices = (length: number) => Array.from({ length }, (_, nth) => nth);
  const upright = $derived(name === 'columns');
  const depth = $derived(Math.max(1, ...lists.map((it) => it.length)));
  const rows = $derived(upright ? indices(depth).reverse() : indices(lists.length));
  const columns = $derived(indices(upright ? lists.length : depth));

  const cell = (from: unknown, row: number, column: number) =>
    (upright ? [column, row] : [row, column]).reduce(child, from) ?? null;
</script>

<table>
  <thead>
    <tr>
      <td></td>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      <tr>
        <th scope="row">{row}</th>
        {#each columns as column (column)}
          {const value = $derived(cell(lists, row, column))}
          {const colour = $derived(
            isSeat(name, value, table.seats.length) ? markOf(value).colour : null,
          )}
          <td
            class={{ changed: !same(value, cell(before, row, column)), owned: colour }}
            style:background={colour}
          >
            {value === null ? '' : phrase(table, value, name)}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin: 0 auto;
    border-spacing: 0.25rem;
    text-align: center;
  }

  th {
    color: var(--soft);
    font-size: 0.75rem;
  }

  tbody td {
    --cell: clamp(2.2rem, 6vw, 3.25rem);
    min-width: var(--cell);
    height: var(--cell);
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--well);
    font-weight: 600;
  }

  .owned {
    color: #fff;
  }

  .changed {
    outline: 2px dotted var(--ink);
    outline-offset: 1px;
  }
</style>
