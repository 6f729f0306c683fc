<!-- @component Named values that unfold. With `before`, what differs from it is marked and unfolded. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Tree from './Tree.svelte';
  import { entriesOf, isSame, isTable, preview } from './tree';

  interface Props {
    entries: Iterable<[string, unknown]>;
    before?: Map<string, unknown> | undefined;
    isLua: boolean;
    /** What is as it was is left out. */
    onlyChanges?: boolean;
  }

  const { entries, before, isLua, onlyChanges = false }: Props = $props();

  /** A table in which more than this has changed stays folded, as a deck that was shuffled should. */
  const FEW_CHANGES = 6;
  const PAGE = 100;

  /** What the user has folded or unfolded. */
  const chosen = new SvelteMap<string, boolean>();
  let most = $state(PAGE);

  const rows = $derived.by(() => {
    const now = [...entries];
    const names = new Map(now);
    const gone = [...(before ?? [])].filter(([name]) => !names.has(name));
    const all = [...now, ...gone.map(([name]): [string, unknown] => [name, undefined])];
    return before && onlyChanges ? all.filter(([name, it]) => !isSame(it, before.get(name))) : all;
  });

  function hasFewChanges(now: Map<string, unknown>, then: Map<string, unknown>) {
    return [...now].filter(([key, it]) => !isSame(it, then.get(key))).length <= FEW_CHANGES;
  }
</script>

<ul class="mono">
  {#each rows.slice(0, most) as [name, value], index (`${index} ${name}`)}
    {const old = $derived(before?.get(name))}
    {const isChanged = $derived(!!before && !isSame(value, old))}
    {const inner = $derived(entriesOf(value, Number(isLua)))}
    {const innerBefore = $derived(
      isChanged && isTable(old) ? entriesOf(old, Number(isLua)) : undefined,
    )}
    {const isOpen = $derived(
      chosen.get(name) ?? (!!innerBefore && hasFewChanges(inner, innerBefore)),
    )}
    <li data-changed={isChanged || undefined}>
      {#if inner.size}
        <button class="clip" aria-expanded={isOpen} onclick={() => chosen.set(name, !isOpen)}>
          <b>{name}</b>
          <span class={{ changed: isChanged && !isOpen, dim: isOpen }}>
            {preview(value, isLua)}
          </span>
        </button>
        {#if isOpen}<Tree entries={inner} before={innerBefore} {isLua} {onlyChanges} />{/if}
      {:else}
        <p>
          <b>{name}</b>
          <span class={{ changed: isChanged }}>{preview(value, isLua)}</span>
          {#if isChanged}<span class="dim">was {preview(old, isLua, 30)}</span>{/if}
        </p>
      {/if}
    </li>
  {/each}
  {#if rows.length > most}
    <li><button class="link" onclick={() => (most *= 4)}>{rows.length - most} more</button></li>
  {/if}
</ul>

<style>
  li > :global(ul) {
    margin-left: 0.4rem;
    padding-left: 0.5rem;
    border-left: 1px solid var(--line);
  }

  p,
  [aria-expanded] {
    display: block;
    max-width: 100%;
    padding-left: 1rem;
    line-height: 1.5;
    text-align: left;
  }

  [aria-expanded]::before {
    display: inline-block;
    width: 1rem;
    margin-left: -1rem;
    color: var(--soft);
    content: '▸' / '';
  }

  [aria-expanded='true']::before {
    content: '▾' / '';
  }

  b {
    color: var(--accent);
    font-weight: 400;
  }

  .changed {
    padding: 0 0.2rem;
    border-radius: 0.2rem;
    background: var(--changed);
  }

  .dim {
    color: var(--soft);
  }
</style>
