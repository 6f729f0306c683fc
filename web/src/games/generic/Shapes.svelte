<!-- @component A view that has no parts, laid out by the shape of its JSON. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '../table';
  import Facts from './Facts.svelte';
  import { child, isBrief, isBySeat, isEmpty, isFields, same } from './json';
  import Seats from './Seats.svelte';
  import { text } from './text';
  import Value from './Value.svelte';
  import { humanise } from './words';

  const { table }: { table: Table } = $props();

  let history = untrack(() => ({ now: table.view, before: table.view, shared: [] as string[] }));

  /** The view, the last that differed, and the keys that have ever not been a list by seat. */
  const { now, before, shared } = $derived.by(() => {
    const { view, seats } = table;
    const found = Object.entries(isFields(view) ? view : {})
      .filter(
        ([key, value]) => !history.shared.includes(key) && !isBySeat(key, value, seats.length),
      )
      .map(([key]) => key);
    const before = same(view, history.now) ? history.before : history.now;
    return (history = { now: view, before, shared: [...history.shared, ...found] });
  });

  const entries = $derived(isFields(now) ? Object.entries(now) : []);
  const bySeat = $derived(entries.filter(([key]) => !shared.includes(key)));
  const common = $derived(entries.filter(([key]) => shared.includes(key)));
  const facts = $derived(common.filter(([, value]) => isBrief(value) && !isBoard(value)));
  const parts = $derived(common.filter((entry) => !facts.includes(entry)));

  /** A grid comes first, even while it is still empty. */
  const isBoard = (value: unknown) => Array.isArray(value) && value.some(Array.isArray);

  let referring = $state(false);
</script>

{#snippet part(name: string, value: unknown)}
  <div class="card stack">
    <h2>{humanise(table, name)}</h2>
    <Value {table} {name} {value} before={child(before, name)} />
  </div>
{/snippet}

{#each parts.filter(([, value]) => isBoard(value)) as [name, value] (name)}
  {@render part(name, value)}
{/each}
{#if facts.some(([, value]) => !isEmpty(value))}
  <div class="card">
    <Facts {table} value={Object.fromEntries(facts)} {before} look="large" />
  </div>
{:else if !isFields(now) && now !== null}
  <div class="card"><Value {table} value={now} {before} /></div>
{/if}
{#if bySeat.length}<Seats {table} lists={bySeat} {before} />{/if}
{#each parts.filter(([, value]) => !isBoard(value)) as [name, value] (name)}
  {@render part(name, value)}
{/each}
{#if !isEmpty(table.board)}
  <details class="card" bind:open={referring}>
    <summary class="label">{text.reference}</summary>
    {#if referring}<Value {table} value={table.board} before={table.board} />{/if}
  </details>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }

  summary {
    cursor: pointer;
  }
</style>
