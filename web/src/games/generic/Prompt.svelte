<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import { list } from '../../text/language';
  import type { Ask } from '../table';
  import Choices from './Choices.svelte';
  import Controls from './choosing/Controls.svelte';
  import { choicesOffTable, hintOf } from './choosing/prompt';
  import Types from './choosing/Types.svelte';
  import { byType, hasOnlyForms } from './commands';
  import Forms from './Forms.svelte';
  import { describePiece } from './parts/piece';
  import type { Play } from './parts/play.svelte';
  import { Slots } from './slots';
  import { text } from './text';
  import { labels, promptOf } from './words';

  const { play }: { play: Play } = $props();

  const { table, draft, icons } = $derived(play);
  const { ask, seat } = $derived(table);

  const choices = $derived(ask ? choicesOffTable(ask, draft) : []);
  const forms = $derived(ask?.forms.filter((it) => it !== draft.ticking?.form) ?? []);
  const hasTypes = $derived(
    draft.types.length > (choices.length || forms.length || draft.hasPlainMoves ? 0 : 1),
  );

  const hasButtons = $derived(hasTypes || !!choices.length || !!forms.length);
  /** One button, such as Pass, or else Undo and Confirm, can stand beside the hint. */
  const isBrief = $derived(
    !hasTypes && !forms.length && choices.length < (draft.hasTurns || draft.ticking ? 1 : 2),
  );

  /** Its buttons need the hint's line, so a hint that must be seen takes the heading's place. */
  const isCrowded = $derived(hasTypes || draft.finished.length > 1);
  const hint = $derived(hintOf(draft));

  /** A seat's choices may be secret, so the next at the same screen starts afresh. */
  const slots = $derived((void seat, new Slots()));
  /** The kind of the last ask that had to be answered, which words a sealed answer. */
  let lastKind: string | undefined;
  const kind = $derived.by(() => {
    if (ask?.optional === false) lastKind = ask.kind;
    return lastKind;
  });

  const sealed = $derived(
    play.sealed.some((it) => it.rank || it.item)
      ? list(play.sealed.map((it) => describePiece(table, it)))
      : table.sealed !== undefined && labels(table, table.sealed, kind).full,
  );

  /** With nobody awaited, what may be done meanwhile is all that there is to do. */
  const isIdle = $derived(!table.waiting.length);
  let isUnfolded = $derived(isIdle);

  /** It keeps its greatest height, up to this, so that the board does not jump with each turn. */
  const KEPT_PX = 120;
  let tallest = $state(0);
  /** It waits for the next frame, since an observer's callback must not resize what is observed. */
  const grow = (height: number) =>
    requestAnimationFrame(() => (tallest = Math.max(tallest, Math.min(height, KEPT_PX))));
</script>

{#snippet controls(ask: Ask<unknown>)}
  <!-- What one seat has typed must not pass to the next at the same screen. -->
  {#key seat}
    {const placed = $derived(!draft.isOpen && !forms.length && slots.place(ask.kind, choices))}
    {const groups = $derived(byType(choices, (it) => it))}
    {const singles = $derived(groups.flatMap(([, all]) => (all.length === 1 ? all : [])))}
    <div class="actions">
      {#if hasTypes}<Types {play} />{/if}
      {#each byType(forms, (it) => it.command) as [type, alike] (type)}
        <Forms {table} {icons} {type} forms={alike} main={hasOnlyForms(ask)} />
      {/each}
      {#if placed && choices.length}
        <Choices {table} {icons} type={null} commands={placed} open={choices} />
      {:else}
        {#each groups.filter(([, all]) => all.length > 1) as [type, commands] (type)}
          <Choices {table} {icons} {type} {commands} />
        {/each}
        {#if singles.length}<Choices
            {table}
            {icons}
            type={null}
            commands={singles}
            quiet={draft.hasPlainMoves}
          />{/if}
      {/if}
    </div>
  {/key}
{/snippet}

<section
  class="stack"
  aria-label={text.move}
  style:min-height="{tallest}px"
  bind:clientHeight={() => tallest, grow}
>
  {#if ask && !ask.optional && seat !== null}
    <h2>{isCrowded && draft.isInterrupted ? hint : promptOf(table, kind ?? '', ask.values)}</h2>
    <div class={['answers', { brief: hint && isBrief && !isCrowded }]}>
      {#if hint}<p class={['hint', { unseen: isCrowded }]} aria-live="polite">{hint}</p>{/if}
      <!-- Confirm lies over the buttons, so that the board stays where it is under the finger. -->
      <div class="buttons">
        {#if hasButtons}
          <div class={{ under: draft.isInterrupted }}>{@render controls(ask)}</div>
        {/if}
        <Controls {play} />
      </div>
    </div>
  {:else}
    <h2>{text.waitingFor(table.waiting.map((it) => table.name(it)))}</h2>
    {#if sealed}<p>{text.sealed(sealed)}</p>{/if}
    <Controls {play} />
    {#if ask && hasButtons}
      <details bind:open={isUnfolded}>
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
    gap: 0.35rem;
    align-content: start;
  }

  h2 {
    font-size: clamp(0.95rem, 4.2vw, 1.1rem);
  }

  .answers,
  .buttons,
  .actions {
    gap: 0.35rem;
  }

  .answers,
  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .brief {
    grid-template-columns: minmax(25%, 1fr) auto;
    align-items: center;
    min-height: 2.5rem;
  }

  .hint {
    line-height: 1.15;
  }

  .buttons:has(.under) > :global(*) {
    grid-area: 1 / 1;
  }

  .under {
    visibility: hidden;
  }

  summary {
    padding: 0.4rem 0;
    cursor: pointer;
  }
</style>
