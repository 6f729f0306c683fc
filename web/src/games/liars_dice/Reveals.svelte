<!--
@component What was under the cups. The next round starts at once, so a player's first unseen
reveal stays until they act or ask for the next. A spectator is shown the latest.
-->
<script lang="ts">
  import Token from '../../ui/Token.svelte';
  import type { Table } from '../table';
  import Die from './Die.svelte';
  import type { Reveal } from './reveals';
  import { call, verdict } from './sentences';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table, reveals }: { table: Table<LiarsDice>; reveals: Reveal[] } = $props();

  /** The round that the viewer has asked to see. */
  let wanted = $state(0);
  const following = $derived(table.seat === null || table.result !== null);
  const shown = $derived(
    (!following && reveals.find((it) => it.round >= wanted)) || reveals.at(-1),
  );
  const later = $derived(reveals.filter((it) => shown && it.round > shown.round));

  function showNext() {
    const out = !table.view.dice?.length;
    wanted = out ? Infinity : (later[0]?.round ?? wanted);
  }
</script>

{#if shown}
  {const { round, event } = $derived(shown)}
  {const counted = $derived(event.type === 'called' ? [event.bid.face, event.wild] : null)}
  <section aria-label={text.reveal}>
    <header class="row">
      <h3 class="grow">{text.endOfRound(round)}</h3>
      {#if later.length}
        <button class="button small" data-meaning="next reveal" onclick={showNext}>
          {text.laterRounds(later.length)}
        </button>
      {/if}
    </header>
    <p>
      {#if event.type === 'called'}
        {call(table, event)} <b>{verdict(table, event)}</b>
      {:else}
        {text.resigned(table.name(event.seat))}
      {/if}
    </p>
    {#key round}
      <ul>
        {#each event.hands as hand, seat (seat)}
          {#if hand.length}
            {const sorted = $derived(hand.toSorted())}
            <li title={table.name(seat)}>
              <span class="unseen">{text.handOf(table.name(seat))}: {text.showing(sorted)}</span>
              <Token {seat} />
              {#each sorted as face, nth (nth)}
                <span class={counted && (counted.includes(face) ? 'hit' : 'miss')}>
                  <Die {face} />
                </span>
              {/each}
            </li>
          {/if}
        {/each}
      </ul>
    {/key}
  </section>
{/if}

<style>
  section {
    position: relative;
    display: grid;
    gap: 0.3em;
    padding: 0.4em 0.5em 0.6em;
    border-radius: 0.75rem;
    background: var(--card);
    font-size: clamp(0.78rem, min(4cqw, 5cqh), 1.1rem);
    line-height: 1.2;
  }

  header {
    height: clamp(1.5rem, 9cqh, 2.25rem);
  }

  h3 {
    font-size: 1.1em;
  }

  .button {
    min-height: 100%;
    padding-block: 0;
    font-size: inherit;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em 0.8em;
    animation: lift 0.4s ease-out;
  }

  li {
    --die: clamp(1rem, min(5.3cqw, 7.5cqh), 2.2rem);
    --token: var(--die);
    display: flex;
    gap: 0.17rem;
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
