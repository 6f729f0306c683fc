<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import { list } from '../../text/language';
  import type { Ask } from '../table';
  import Choices from './Choices.svelte';
  import Alternatives from './choosing/Alternatives.svelte';
  import Controls from './choosing/Controls.svelte';
  import { byType } from './commands';
  import Forms from './Forms.svelte';
  import { describePiece } from './parts/piece';
  import type { Play } from './parts/play.svelte';
  import { Slots } from './slots';
  import { text } from './text';
  import { labels, promptOf } from './words';

  const { play }: { play: Play } = $props();

  const { table, draft, icons } = $derived(play);
  const { ask, seat } = $derived(table);

  /** What can be done on the table gets no button. */
  const choices = $derived.by(() => {
    if (!ask) return [];
    const { choices, optional, default: usual } = ask;
    const key = JSON.stringify(usual);
    const listed = optional || usual === null || choices.some((it) => JSON.stringify(it) === key);
    return (listed ? choices : [usual, ...choices]).filter((it) => !draft.covers(it));
  });
  const forms = $derived(ask?.forms.filter((it) => it !== draft.ticking?.form) ?? []);
  const isPicking = $derived(draft.finished.length > 1);
  const hasTypes = $derived(draft.types.length > (choices.length || forms.length ? 0 : 1));

  /** One button beside the table's own choices, such as Pass, needs no line of its own. */
  const isBrief = $derived(
    draft.isOpen && !draft.hasTurns && !draft.ticking && !hasTypes && !forms.length && choices.length < 2,
  );

  const hint = $derived.by(() => {
    const { ticking, ticked } = draft;
    if (isPicking) return text.variant;
    if (draft.doubted) return text.doubted;
    if (draft.lifted) return text.lifted;
    if (draft.hasTurns) return text.stepsLeft;
    if (ticking)
      return text.ticked(ticked.length, ticking.least === ticking.most ? ticking.most : undefined);
    if (draft.types.length > 1 && !draft.type) return text.pickType;
    return draft.isOpen ? text.onTheTable : undefined;
  });
  const sealed = $derived(
    play.sealed.some((it) => it.rank || it.item)
      ? list(play.sealed.map((it) => describePiece(table, it)))
      : table.sealed !== undefined && labels(table, table.sealed, kind).full,
  );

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
    {const placed = $derived(slots.place(ask.kind, choices))}
    {#if isPicking || hasTypes}<Alternatives {play} />{/if}
    {#if isPicking}
      <!-- Nothing else, so that the board keeps its size. -->
    {:else if placed}
      {#if choices.length}<Choices
          {table}
          {icons}
          type={null}
          commands={placed}
          open={choices}
        />{/if}
    {:else}
      {const groups = $derived(byType(choices, (it) => it))}
      {const singles = $derived(groups.flatMap(([, all]) => (all.length === 1 ? all : [])))}
      {#if singles.length}<Choices {table} {icons} type={null} commands={singles} />{/if}
      {#each groups.filter(([, all]) => all.length > 1) as [type, commands] (type)}
        <Choices {table} {icons} {type} {commands} />
      {/each}
    {/if}
    {#each byType(forms, (it) => it.command) as [type, forms] (type)}
      <Forms {table} {icons} {type} {forms} />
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
      {#if hint}
        <div class="row beside">
          <p class="hint grow" aria-live="polite">{hint}</p>
          <Controls {play} />
          {#if isBrief && !draft.doubted && !isPicking}{@render controls(ask)}{/if}
        </div>
      {/if}
    </div>
    {#if !isBrief || isPicking}{@render controls(ask)}{/if}
  {:else}
    <div class="row">
      <h2 class="grow">{text.waitingFor(table.waiting.map((it) => table.name(it)))}</h2>
      <Controls {play} />
    </div>
    {#if sealed}<p>{text.sealed(sealed)}</p>{/if}
    {#if ask && (choices.length || forms.length || draft.types.length > 1 || isPicking)}
      <details open={isPicking || undefined}>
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

  /* Confirm has room before it comes, so that the board stays under the finger. */
  .beside {
    gap: 0.4rem;
    min-height: 2.5rem;
    margin-top: 0.2rem;
  }

  .hint {
    line-height: 1.15;
  }

  h2 {
    font-size: clamp(0.95rem, 4.2vw, 1.1rem);
  }

  summary {
    padding: 0.4rem 0;
    cursor: pointer;
  }
</style>
