<!-- @component The types of move to choose among, or the moves that the same presses have made. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import { tallness } from '../art/face';
  import type { Play } from '../parts/play.svelte';
  import { text } from '../text';
  import { capital, humanise, labels, phrase } from '../words';
  import { distinction, type Move } from './moves';

  const { play }: { play: Play } = $props();

  const { table, draft, icons } = $derived(play);

  function wordsFor(move: Move): string {
    const fields = distinction(move, draft.finished).map(([key, value]) =>
      typeof value === 'string' ? phrase(table, value, key) : phrase(table, { [key]: value }),
    );
    return capital(fields.join(text.comma)) || labels(table, move.command).full;
  }
</script>

{#snippet icon(words: unknown[])}
  {const face = $derived(words.map((it) => icons.get(String(it))).find((it) => it))}
  {#if face}<span style:aspect-ratio={1 / tallness(face.kind)}><Art {face} /></span>{/if}
{/snippet}

<div class="row" role="group" aria-label={text.variant}>
  {#if draft.finished.length > 1}
    {#each draft.finished as move, nth (nth)}
      <button
        class="button"
        data-called
        data-main-action={nth ? undefined : ''}
        aria-disabled={table.busy}
        onclick={() => draft.send(move.command)}
      >
        {@render icon(distinction(move, draft.finished).map(([, value]) => value))}
        {wordsFor(move)}
      </button>
    {/each}
  {:else}
    {#each draft.types as type (type)}
      <button
        class="button"
        data-type={type}
        aria-pressed={type === draft.type}
        onclick={() => draft.chooseType(type)}
      >
        {@render icon([type])}
        {humanise(table, type)}
      </button>
    {/each}
  {/if}
</div>

<style>
  .row {
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .button {
    flex: 1 1 auto;
    gap: 0.2rem;
    min-height: 2.4rem;
    padding: 0.1rem 0.4rem;
    font-size: 0.875rem;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  span {
    flex: none;
    height: 1.7rem;
  }
</style>
