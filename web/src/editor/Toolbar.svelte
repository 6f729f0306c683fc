<!-- @component Undo, redo and the verdict, always in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from './Glyph.svelte';
  import GlyphButton from './GlyphButton.svelte';
  import { useSession } from './session.svelte';
  import { words } from './text';

  const { onchecks, children }: { onchecks: () => void; children: Snippet } = $props();
  const session = useSession();

  const NOTICE_MS = 8000;

  const judged = $derived(session.verdict?.mistakes.length);
  const mistakes = $derived(session.unfit.size ? session.unfit.size + (judged ?? 0) : judged);
  const verdict = $derived(mistakes === undefined ? words.unchecked : words.mistakes(mistakes));

  $effect(() => {
    if (!session.notice) return;
    const timer = setTimeout(() => (session.notice = undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="toolbar row">
  <GlyphButton
    name="undo"
    label={words.undo}
    disabled={!session.canUndo}
    onclick={() => session.undo()}
  />
  <GlyphButton
    name="redo"
    label={words.redo}
    disabled={!session.canRedo}
    onclick={() => session.redo()}
  />
  <button
    class={['button small quiet verdict', { faulty: mistakes || session.trouble }]}
    data-meaning="verdict"
    aria-label={verdict}
    aria-busy={!session.isJudged}
    onclick={onchecks}
  >
    <Glyph name={mistakes === 0 ? 'sound' : 'faulty'} />
    <span class="long">{verdict}</span><span class="short">{mistakes || ''}</span>
  </button>
  <p class="unseen" role="status">{verdict}</p>
  {@render children()}
  <div class="notice" role="status">
    {#if session.notice ?? (session.doc && session.trouble)}
      <p class="callout">{session.notice ?? session.trouble}</p>
    {/if}
  </div>
</div>

<style>
  .toolbar {
    position: sticky;
    z-index: 3;
    top: 0;
    gap: 0.3rem;
    height: var(--toolbar);
    background: var(--page);
  }

  .button.verdict {
    margin-right: auto;
    padding-inline: 0.4rem;
    color: var(--accent);
  }

  .button.faulty {
    color: var(--danger);
  }

  /* It lies over the page, so that nothing moves for it. */
  .notice {
    position: absolute;
    top: 100%;
    right: 0;
    max-width: min(100%, 26rem);
    font-size: 0.875rem;
    pointer-events: none;
  }

  .callout {
    box-shadow: var(--shadow);
  }

  .short {
    display: none;
  }

  @container editor (width < 26rem) {
    .long {
      display: none;
    }

    .short {
      display: block;
    }
  }
</style>
