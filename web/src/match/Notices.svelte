<!-- @component What stands above any game's table, and the last refusal. -->
<script lang="ts">
  import { link } from '../app/link.svelte';
  import { text } from '../text';
  import Handover from './Handover.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notice from './Notice.svelte';
  import type { Pause } from './pause.svelte';
  import PauseNotice from './PauseNotice.svelte';
  import TakebackNotice from './TakebackNotice.svelte';

  const { match, pause, mine }: { match: LiveMatch; pause: Pause; mine: number[] } = $props();
  const words = text.match;

  const inPlay = $derived(match.result ? [] : mine.filter((seat) => !match.seats[seat]?.out));
</script>

<div class="notices">
  {#if match.summary.practice}<p class="hint">{words.practice}</p>{/if}
  {#if match.summary.rated && !match.result}<p class="hint">{words.rated}</p>{/if}

  {#if mine.length > 1 && !match.result && match.seat !== null}
    <Handover {match} {mine} seat={match.seat} />
  {/if}

  <div class="notices" aria-live="polite">
    <PauseNotice {match} {pause} />
    <TakebackNotice {match} />
    {#each inPlay.filter((seat) => match.seats[seat]?.stand_in) as seat (seat)}
      <Notice words={words.standIn(match.name(seat))}>
        <button class="button small main" onclick={() => match.comeBack(seat)}>
          {words.comeBack}
        </button>
      </Notice>
    {/each}
    {#if link.state === 'waking'}<p class="toast card">{words.catchingUp}</p>{/if}
  </div>

  {#if match.problem}
    <p class="toast card row" role="alert">
      <span class="grow problem">{match.problem}</span>
      <button class="button small" aria-label={text.close} onclick={() => match.dismissProblem()}>
        ✕
      </button>
    </p>
  {/if}
</div>

<style>
  .notices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 1rem;
    padding: 0 0.25rem;
  }

  /* What needs an answer stays in sight on a scrolled phone. */
  .notices:has(> .notices :global(button)) {
    position: sticky;
    z-index: 8;
    top: 0;
    background: var(--page);
  }

  .hint {
    margin-bottom: 0.4rem;
  }

  .toast {
    position: fixed;
    z-index: 9;
    inset: auto 0.5rem 0.9rem;
    max-width: 30rem;
    margin-inline: auto;
    padding-block: 0.5rem;
  }

  /* A dialog shows the refusal itself. */
  :global(body:has(dialog[open])) .toast {
    display: none;
  }
</style>
