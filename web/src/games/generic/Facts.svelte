<!-- @component An object, as labelled facts. -->
<script lang="ts">
  import { child, isBrief, type Fields } from './json';
  import Value from './Value.svelte';
  import { humanise, type Company } from './words';

  interface Props {
    table: Company;
    value: Fields;
    before: unknown;
    look?: 'large' | 'ledger';
  }

  const { table, value, before, look }: Props = $props();
</script>

<dl class={look}>
  {#each Object.entries(value) as [name, it] (name)}
    <div class={{ wide: !isBrief(it) }}>
      <dt>{humanise(table, name)}</dt>
      <dd><Value {table} {name} value={it} before={child(before, name)} /></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.1rem;
  }

  div {
    min-width: 0;
  }

  dt {
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .large {
    column-gap: 1.75rem;
  }

  .large dd {
    font: 600 1.25rem/1.4 var(--display);
  }

  .ledger {
    gap: 0.1rem;
  }

  .ledger > :not(.wide) {
    display: flex;
    flex: 0 0 100%;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
    font-weight: 600;
  }

  .wide {
    flex-basis: 100%;
    padding-left: 0.6rem;
    border-left: 2px solid var(--line);
  }
</style>
