<!-- @component A card that was drawn. While `turning`, it turns over from its back. -->
<script lang="ts">
  import type { Board, Seat } from '../../../generated/tycoon';
  import Token from '../../../ui/Token.svelte';
  import { cardOf } from '../lookup';

  const { board, id, seat, turning }: { board: Board; id: string; seat: Seat; turning: boolean } =
    $props();
  const card = $derived(cardOf(board, id));
</script>

<div class={{ turning }}>
  <p class="card"><b class="row"><Token {seat} />{card.deck}</b>{card.words}</p>
  {#if turning}<p class="card back" aria-hidden="true">{card.deck}</p>{/if}
</div>

<style>
  div {
    --token: 1.2em;
    display: grid;
    max-width: 24rem;
    font-size: max(1.75cqw, 0.75rem);
    line-height: 1.25;
    transform-style: preserve-3d;
  }

  p {
    grid-area: 1 / 1;
    padding: 0.4rem 0.75rem;
    border-radius: 0.6rem;
    backface-visibility: hidden;
  }

  b {
    justify-content: center;
    gap: 0.3em;
    color: var(--accent);
    font-family: var(--display);
  }

  .back {
    align-content: center;
    border: 0.25em double #fffbf1;
    background: #14606e;
    color: #fffbf1;
    font: 650 1.5em var(--display);
    transform: rotateX(180deg);
  }

  @container (width < 21rem) {
    div {
      font-size: 0.6875rem;
      line-height: 1.15;
    }

    p {
      padding: 0.25rem;
    }
  }

  .turning {
    animation: turn calc(var(--beat) * 0.55) ease-in-out;
  }

  @keyframes turn {
    0% {
      transform: perspective(30rem) rotateX(180deg) scale(0.5);
    }
    40% {
      transform: perspective(30rem) rotateX(180deg) scale(1);
    }
    100% {
      transform: perspective(30rem) rotateX(0) scale(1);
    }
  }
</style>
