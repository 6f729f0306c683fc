<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import type { Ask, Table } from '../table';
  import Choices from './Choices.svelte';
  import { byType } from './commands';
  import Forms from './Forms.svelte';
  import { same } from './json';
  import type { Offer } from './parts/offer';
  import { commandKey } from './parts/read';
  import { Slots } from './slots';
  import { text } from './text';
  import { labels, promptOf } from './words';

  /** The choices in `offer` are on pieces, so they get no button. */
  const { table, offer }: { table: Table; offer: Offer } = $props();

  const { ask, seat } = $derived(table);

  function choicesOf({ choices, optional, default: usual }: Ask<unknown>) {
    const listed = optional || usual === null || choices.some((it) => same(it, usual));
    return (listed ? choices : [usual, ...choices]).filter((it) => !offer.has(commandKey(it)));
  }

  /** A seat's choices may be secret, so the next at the same screen starts afresh. */
  const slots = $derived((void seat, new Slots()));
  /** The kind of the last ask that had to be answered, which words a sealed answer. */
  let lastKind: string | undefined;
  const kind = $derived.by(() => {
    if (ask?.optional === false) lastKind = ask.kind;
    return lastKind;
  });

  /** It keeps its greatest height, up to this, so that the board does not jump with each turn. */
  const KEPT_PX = 120;
  let tallest = $state(0);
  const grow = (height: number) => (tallest = Math.max(tallest, Math.min(height, KEPT_PX)));
</script>

{#snippet controls(ask: Ask<unknown>)}
  <!-- What one seat has typed must not pass to the next at the same screen. -->
  {#key seat}
    {const choices = $derived(choicesOf(ask))}
    {const placed = $derived(slots.place(ask.kind, choices))}
    {#if placed}
      {#if choices.length}<Choices {table} type={null} commands={placed} open={choices} />{/if}
    {:else}
      {const groups = $derived(byType(choices, (it) => it))}
      {const singles = $derived(groups.flatMap(([, all]) => (all.length === 1 ? all : [])))}
      {#if singles.length}<Choices {table} type={null} commands={singles} />{/if}
      {#each groups.filter(([, all]) => all.length > 1) as [type, commands] (type)}
        <Choices {table} {type} {commands} />
      {/each}
    {/if}
    {#each byType(ask.forms, (it) => it.command) as [type, forms] (type)}
      <Forms {table} {type} {forms} />
    {/each}
  {/key}
{/snippet}

<section
  class="stack"
  aria-label={text.move}
  style:min-height="{tallest}px"
  bind:clientHeight={() => tallest, grow}
>
  {#if ask && !ask.optional && seat !== null}
    <div>
      <h2>{promptOf(table, kind ?? '', ask.values)}</h2>
      {#if offer.size}<p class="hint">{text.onTheTable}</p>{/if}
    </div>
    {@render controls(ask)}
  {:else}
    <h2>{text.waitingFor(table.waiting.map((it) => table.name(it)))}</h2>
    {#if table.sealed !== undefined}
      <p>{text.sealed(labels(table, table.sealed, kind).full)}</p>
    {/if}
    {#if ask && (choicesOf(ask).length || ask.forms.length)}
      <details>
        <summary class="label">{text.meanwhile}</summary>
        <div class="stack">
          {#if ask.values}<p>{promptOf(table, ask.kind, ask.values)}</p>{/if}
          {@render controls(ask)}
        </div>
      </details>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  summary {
    padding: 0.4rem 0;
    cursor: pointer;
  }
</style>
