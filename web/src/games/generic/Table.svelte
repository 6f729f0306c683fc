<script lang="ts">
  import { untrack } from 'svelte';
  import Log from '../../match/Log.svelte';
  import type { TableProps } from '../table';
  import Facts from './Facts.svelte';
  import { child, isBrief, isBySeat, isEmpty, isFields, same } from './json';
  import Prompt from './Prompt.svelte';
  import Seats from './Seats.svelte';
  import { text } from './text';
  import Value from './Value.svelte';
  import { describe, humanise } from './words';

  const { table, outcome, talk }: TableProps = $props();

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
    <h2>{humanise(name)}</h2>
    <Value {table} {name} {value} before={child(before, name)} />
  </div>
{/snippet}

<div class="generic">
  <div class={['prompt card stack', { docked: !table.result }]}>
    {#if table.result}{@render outcome()}{:else}<Prompt {table} />{/if}
  </div>

  <section class="state stack" aria-label={text.state}>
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
    <Seats {table} lists={bySeat} {before} />
    {#each parts.filter(([, value]) => !isBoard(value)) as [name, value] (name)}
      {@render part(name, value)}
    {/each}
    {#if !isEmpty(table.board)}
      <details class="card" bind:open={referring}>
        <summary class="label">{text.reference}</summary>
        {#if referring}<Value {table} value={table.board} before={table.board} />{/if}
      </details>
    {/if}
  </section>

  <div class="side stack">
    <Log events={table.events} describe={(event) => describe(table, event)} />
    {@render talk?.()}
  </div>
</div>

<style>
  .generic {
    display: grid;
    grid-template-columns: minmax(0, 48rem);
    align-content: start;
    align-items: start;
    justify-content: center;
    gap: 0.75rem;
    padding: 0 0.5rem 1rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  summary {
    cursor: pointer;
  }

  /* The controls stay under the thumb, and the game does not jump as they come and go. */
  @media (width < 64rem) {
    .docked {
      position: sticky;
      z-index: 2;
      bottom: 0.5rem;
      order: 1;
      max-height: 55dvh;
      padding: 0.75rem;
      border-color: var(--accent);
      overflow-y: auto;
    }

    .side {
      order: 2;
    }
  }

  @media (width >= 64rem) {
    .generic {
      grid-template:
        'state prompt' max-content
        'state side' 1fr / minmax(0, 50rem) 24rem;
    }

    .prompt {
      grid-area: prompt;
    }

    .state {
      grid-area: state;
    }

    .side {
      grid-area: side;
    }
  }
</style>
