<script lang="ts">
  import Log from '../../match/Log.svelte';
  import SeatLabel from '../../match/SeatLabel.svelte';
  import { text as common } from '../../text';
  import type { TableProps } from '../table';
  import Grid from './Grid.svelte';
  import { describe } from './sentences';
  import type { Four } from './shapes';
  import { text } from './text';

  const { table, outcome, talk }: TableProps<Four> = $props();
</script>

<div class="four">
  <Grid {table} />
  <div class="stack">
    <div class="card stack">
      {#if table.result}
        {@render outcome()}
      {:else}
        <h2 aria-live="polite">
          {table.ask
            ? common.match.yourTurn
            : common.match.waitingFor(table.waiting.map((seat) => table.name(seat)))}
        </h2>
        <p class="hint">{text.goal}</p>
        {#each table.seats.keys() as seat (seat)}<SeatLabel {table} {seat} />{/each}
      {/if}
    </div>
    {@render talk?.()}
    <Log events={table.events} describe={(it) => describe(table, it)} />
  </div>
</div>

<style>
  .four {
    display: grid;
    grid-template-columns: minmax(0, 40rem);
    align-content: start;
    align-items: start;
    justify-content: center;
    gap: 0.75rem;
    padding: 0 0.5rem 1rem;
  }

  @media (width >= 64rem) {
    .four {
      grid-template-columns: minmax(0, min(50rem, 95dvh)) 20rem;
      gap: 1.5rem;
      padding-top: 2vh;
    }
  }
</style>
