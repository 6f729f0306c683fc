<!-- @component For several people at one screen: whose it is now, and a way to take it. -->
<script lang="ts">
  import { text } from '../text';
  import { markOf } from '../ui/marks';
  import Token from '../ui/Token.svelte';
  import type { LiveMatch } from './live.svelte';

  const { match, mine, seat }: { match: LiveMatch; mine: number[]; seat: number } = $props();
  const words = text.match;
</script>

<div class="row" role="group" aria-label={words.playAs} style:--seat={markOf(seat).colour}>
  {#key seat}
    <p class="row">
      <Token {seat} />
      <bdi class="clip">
        {(match.waiting.includes(seat) ? words.overTo : words.playingAs)(match.name(seat))}
      </bdi>
    </p>
  {/key}
  <span>
    {#each mine as each (each)}
      <button
        aria-label={match.name(each)}
        title={words.switchTo(match.name(each))}
        aria-pressed={each === seat}
        onclick={() => (match.seat = each)}
      >
        <Token seat={each} />
      </button>
    {/each}
  </span>
</div>

<style>
  div {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1rem;
    max-width: 100%;
    margin-bottom: 0.4rem;
  }

  p {
    min-width: 10.5rem;
    margin-right: 0.25rem;
    padding: 0.3rem 0.8rem 0.3rem 0.35rem;
    border-radius: 2rem;
    background: var(--seat);
    color: #fff;
    font-weight: 600;
    animation: arrive 0.7s ease-out;
  }

  span {
    display: flex;
    flex-wrap: wrap;
  }

  button {
    padding: 0.3rem;
    border-radius: 50%;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--ink);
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
