<!-- @component For several people at one screen: whose it is now, and ways to take, show and cover it. -->
<script lang="ts">
  import { text } from '../text';
  import { markOf } from '../ui/marks';
  import Token from '../ui/Token.svelte';
  import type { LiveMatch } from './live.svelte';

  const { match, mine, seat }: { match: LiveMatch; mine: number[]; seat: number } = $props();
  const words = text.match;

  const name = $derived(match.name(seat));
  const due = $derived(match.waiting.includes(seat));
</script>

<div class="row" role="group" aria-label={words.playAs} style:--seat={markOf(seat).colour}>
  {#key seat}<bdi class={['clip', { crowded: mine.length > 3 }]}>
      {(due ? words.overTo : words.playingAs)(name)}
    </bdi>{/key}
  {#each mine as each (each)}
    <button
      class="seat"
      aria-label={match.name(each)}
      title={words.switchTo(match.name(each))}
      aria-pressed={each === seat}
      onclick={() => match.passTo(each)}
    >
      <Token seat={each} />
    </button>
  {/each}
  {#if match.hides}
    <button class="button small" disabled={match.covered} onclick={() => match.cover()}>
      {words.cover}
    </button>
  {/if}
</div>
{#if match.covered}
  <p class="hint">{words.covered(name)}</p>
  <button class="button main" data-main-action onclick={() => match.uncover()}>
    <bdi>{words.uncover(name)}</bdi>
  </button>
{/if}

<style>
  div {
    --token: 1.4rem;
    flex: none;
    justify-content: center;
    gap: 0.1rem;
    margin: -0.2rem 0 0.3rem;
  }

  div > bdi {
    flex: 1;
    padding: 0.15rem 0.6rem;
    border-radius: 2rem;
    background: var(--seat);
    color: #fff;
    font-size: 0.875rem;
    font-weight: 600;
    animation: arrive 0.7s ease-out;
  }

  .seat {
    flex: none;
    padding: 0.2rem;
    border-radius: 50%;
  }

  .small {
    flex: none;
    min-height: 1.8rem;
    padding: 0 0.5rem;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  p {
    margin-block: auto;
    padding-bottom: 0.3rem;
    text-align: center;
  }

  /* The bar says whose turn it is. */
  @media (width < 26rem) {
    .crowded {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      box-shadow: 0 0 0 0 var(--seat);
    }
    to {
      box-shadow: 0 0 0 1rem transparent;
    }
  }
</style>
