<script lang="ts">
  import Log from '../../match/Log.svelte';
  import type { TableProps } from '../table';
  import Felt from './parts/Felt.svelte';
  import { offerOf } from './parts/offer';
  import { readParts } from './parts/read';
  import Prompt from './Prompt.svelte';
  import Seats from './Seats.svelte';
  import Shapes from './Shapes.svelte';
  import { text } from './text';
  import { describe, figure } from './words';

  const { table, outcome, talk }: TableProps = $props();

  const parts = $derived(readParts(table, table.view));
  const offer = $derived(offerOf(table, parts ?? []));
  const scores = $derived(parts?.filter((it) => it.kind === 'scores') ?? []);

  /** With several rows of scores, there is no telling which one decided the match. */
  function score(seat: number): string {
    const value = scores.length === 1 ? scores[0]?.values[seat] : null;
    return value == null ? '' : figure(value);
  }
</script>

<div class="generic">
  <div class={['prompt card stack', { docked: !table.result }]}>
    {#if table.result}{@render outcome(score)}{:else}<Prompt {table} {offer} />{/if}
  </div>

  <section class="state stack" aria-label={text.state}>
    {#if table.viewFailed}
      <Seats {table} slim />
      <p class="callout" role="status">{text.viewFailed}</p>
    {:else if parts}
      <Seats {table} slim />
      <Felt {table} {parts} {offer} />
    {:else}
      <Shapes {table} />
    {/if}
  </section>

  <div class="side stack">
    <Log events={table.events} describe={(event) => describe(table, event)} />
    {@render talk?.()}
  </div>
</div>

<style>
  .generic {
    display: grid;
    grid-template-columns: minmax(0, 48rem);
    align-content: start;
    align-items: start;
    justify-content: center;
    gap: 0.75rem;
    padding: 0 0.5rem 1rem;
  }

  /* The controls stay under the thumb, and the game does not jump as they come and go. */
  @media (width < 64rem) {
    .docked {
      position: sticky;
      z-index: 2;
      bottom: 0.5rem;
      order: 1;
      max-height: 55dvh;
      padding: 0.75rem;
      border-color: var(--accent);
      overflow-y: auto;
    }

    .side {
      order: 2;
    }
  }

  @media (width >= 64rem) {
    .generic {
      grid-template:
        'state prompt' max-content
        'state side' 1fr / minmax(0, 50rem) 24rem;
    }

    .prompt {
      grid-area: prompt;
    }

    .state {
      grid-area: state;
    }

    .side {
      grid-area: side;
    }
  }
</style>
