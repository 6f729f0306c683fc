<!-- @component What was under the cups at a call. -->
<script lang="ts">
  import type { Showdown } from '../../generated/liars_dice';
  import Token from '../../ui/Token.svelte';
  import type { Table } from '../table';
  import Die from './Die.svelte';
  import { call, verdict } from './sentences';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table, showdown }: { table: Table<LiarsDice>; showdown: Showdown } = $props();

  const counted = (die: number) =>
    die === showdown.bid.face || (die === 1 && table.view.options.ones_wild);
</script>

<section aria-label={text.lastRound}>
  <p>
    <span class="hint">{text.lastRound} ·</span>
    {call(table, showdown)} <b>{verdict(table, showdown)}</b>
  </p>
  <ul>
    {#each showdown.hands as hand, seat (seat)}
      {#if hand.length}
        {const sorted = $derived(hand.toSorted())}
        <li title={table.name(seat)}>
          <span class="unseen">{text.handOf(table.name(seat))}: {text.showing(sorted)}</span>
          <Token {seat} />
          {#each sorted as face, nth (nth)}
            <span class={counted(face) ? 'hit' : 'miss'}><Die {face} /></span>
          {/each}
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem;
    border-radius: 0.75rem;
    background: var(--card);
    font-size: clamp(0.875rem, 2.5vw, 1rem);
    text-align: center;
    animation: lift 0.4s ease-out;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 1rem;
  }

  li {
    --die: clamp(1.1rem, 4vw, 1.9rem);
    --token: var(--die);
    display: flex;
    gap: 0.2rem;
  }

  .hit {
    border-radius: 22%;
    box-shadow: 0 0 0 2px var(--main);
  }

  .miss {
    opacity: 0.5;
  }

  @keyframes lift {
    from {
      opacity: 0;
      translate: 0 0.75rem;
    }
  }
</style>
