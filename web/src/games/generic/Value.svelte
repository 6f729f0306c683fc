<!-- @component Any JSON, laid out by its shape. What differs from `before` is marked. -->
<script lang="ts">
  import Token from '../../ui/Token.svelte';
  import Facts from './Facts.svelte';
  import Grid from './Grid.svelte';
  import { child, columnsOf, isFields, isGrid, isScalar, isSeat, same } from './json';
  import { text } from './text';
  import Value from './Value.svelte';
  import { humanise, phrase, type Company } from './words';

  interface Props {
    table: Company;
    value: unknown;
    before: unknown;
    /** The key that it was found under. */
    name?: string;
  }

  const { table, value, before, name = '' }: Props = $props();

  const items = $derived<unknown[]>(Array.isArray(value) ? value : []);
  const columns = $derived(columnsOf(items));
  const label = $derived(humanise(table, name) || text.state);
</script>

{#if isFields(value) && Object.keys(value).length}
  <Facts {table} {value} {before} />
{:else if !items.length}
  <svelte:element this={same(value ?? null, before ?? null) ? 'span' : 'mark'} class="leaf">
    {#if isSeat(name, value, table.seats.length)}<Token seat={value} />{/if}
    <bdi>{phrase(table, value, name)}</bdi>
  </svelte:element>
{:else if items.every(isScalar)}
  <ol class="chips">
    {#each items as item, nth (nth)}
      <li><Value {table} {name} value={item} before={child(before, nth)} /></li>
    {/each}
  </ol>
{:else if columns || isGrid(items)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="scroller" tabindex="0" role="group" aria-label={label}>
    {#if columns}
      <table>
        <thead>
          <tr>
            {#each columns as key (key)}<th scope="col">{humanise(table, key)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each items as item, nth (nth)}
            <!-- A row that only moved is no change. -->
            {const moved = $derived(Array.isArray(before) && before.some((it) => same(it, item)))}
            {const was = $derived(moved ? item : child(before, nth))}
            <tr>
              {#each columns as key (key)}
                <td>
                  <Value {table} name={key} value={child(item, key)} before={child(was, key)} />
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if isGrid(items)}
      <Grid {table} {name} lists={items} {before} />
    {/if}
  </div>
{:else}
  <ol class="mixed">
    {#each items as item, nth (nth)}
      <li><Value {table} {name} value={item} before={child(before, nth)} /></li>
    {/each}
  </ol>
{/if}

<style>
  .leaf {
    --token: 1.15em;
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    font-variant-numeric: tabular-nums;
  }

  mark {
    border-radius: 0.2rem;
    background: var(--notice);
    box-shadow: 0 0 0 0.15rem var(--notice);
    color: inherit;
    text-decoration: underline dotted;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .chips li {
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--well);
  }

  .scroller {
    overflow-x: auto;
    overflow-wrap: normal;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    text-align: left;
  }

  th {
    color: var(--soft);
    font-size: 0.75rem;
  }

  th,
  td,
  .mixed > li {
    padding: 0.3rem 0.5rem 0.3rem 0.2rem;
  }

  tbody tr,
  .mixed > li + li {
    border-top: 1px solid var(--line);
  }
</style>
