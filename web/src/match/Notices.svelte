<!-- @component What stands above any game's table, and the last refusal. -->
<script lang="ts">
  import { text } from '../text';
  import Token from '../ui/Token.svelte';
  import type { LiveMatch } from './live.svelte';

  const { match, mine }: { match: LiveMatch; mine: number[] } = $props();
  const words = text.match;

  const inPlay = $derived(match.result ? [] : mine.filter((seat) => !match.seats[seat]?.out));
</script>

<div class="notices">
  {#if match.summary.practice}<p class="hint">{words.practice}</p>{/if}

  {#each inPlay.filter((seat) => match.seats[seat]?.stand_in) as seat (seat)}
    <p class="notice row" role="status">
      <span class="grow">{words.standIn(match.name(seat))}</span>
      <button class="button small main" onclick={() => match.comeBack(seat)}>
        {words.comeBack}
      </button>
    </p>
  {/each}

  {#if mine.length > 1 && !match.result}
    <div class="seats row" role="group" aria-label={words.playAs}>
      <span class="hint" aria-hidden="true">{words.playAs}</span>
      {#each mine as seat (seat)}
        <button
          class="button small"
          aria-pressed={seat === match.seat}
          onclick={() => (match.seat = seat)}
        >
          <Token {seat} />{match.name(seat)}
        </button>
      {/each}
    </div>
  {/if}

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
    padding: 0 0.5rem;
  }

  .notices > * {
    margin-bottom: 0.4rem;
  }

  .notice {
    padding: 0.3rem 0.3rem 0.3rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--notice);
  }

  .seats {
    flex-wrap: wrap;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .toast {
    position: fixed;
    z-index: 9;
    inset: auto 0.5rem 0.5rem;
    max-width: 30rem;
    margin-inline: auto;
    padding-block: 0.5rem;
  }

  /* A dialog shows the refusal itself. */
  :global(body:has(dialog[open])) .toast {
    display: none;
  }
</style>
