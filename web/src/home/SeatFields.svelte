<script lang="ts">
  import type { GameInfo, SeatSpec } from '../generated/protocol';
  import { words as text } from './text';
  import Token from '../ui/Token.svelte';
  import { spareSeat } from './setup';

  let { game, seats = $bindable() }: { game: GameInfo; seats: SeatSpec[] } = $props();
  const words = text.setUp;
</script>

<fieldset class="stack">
  <legend class="label">{words.seats}</legend>
  {#each seats as spec, seat (seat)}
    <div class="row">
      <Token {seat} />
      <select
        aria-label={words.seat(seat + 1)}
        bind:value={() => spec, (chosen) => (seats = seats.with(seat, chosen))}
      >
        <option value="me">{words.me}</option>
        <option value="open">{words.friend}</option>
        {#each game.bots as bot (bot)}
          <option value="bot:{bot}">{words.bot(bot)}</option>
        {/each}
      </select>
      {#if seats.length > game.min_seats}
        <button
          type="button"
          class="button"
          aria-label={words.removeSeat(seat + 1)}
          onclick={() => (seats = seats.toSpliced(seat, 1))}
        >
          ✕
        </button>
      {/if}
    </div>
  {/each}
  {#if seats.length < game.max_seats}
    <button
      type="button"
      class="button small"
      onclick={() => (seats = [...seats, spareSeat(game)])}
    >
      {words.addSeat}
    </button>
  {/if}
</fieldset>

<style>
  fieldset {
    --token: 2rem;
    gap: 0.4rem;
  }

  legend {
    margin-bottom: 0.25rem;
  }

  .small {
    justify-self: start;
    margin-left: 2.5rem;
  }
</style>
