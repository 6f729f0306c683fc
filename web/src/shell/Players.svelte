<!-- @component The players, as a strip or a column. The card of whoever is awaited is marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../games/table';
  import SeatLabel from '../match/SeatLabel.svelte';
  import { text } from '../text';
  import { markOf } from '../ui/marks';

  interface Props {
    table: Table;
    column: boolean;
    facts?: Snippet<[seat: number]>;
    details?: Snippet<[seat: number]>;
    onseat?: (seat: number) => void;
  }

  const { table, column, facts, details, onseat }: Props = $props();
</script>

{#snippet face(seat: number)}
  {#if facts}
    <SeatLabel {table} {seat}><span class="facts">{@render facts(seat)}</span></SeatLabel>
  {:else}
    <SeatLabel {table} {seat} />
  {/if}
  {#if column}{@render details?.(seat)}{/if}
{/snippet}

<ul class={{ column }} aria-label={text.match.players}>
  {#each table.seats as { out }, seat (seat)}
    {const moving = $derived(table.waiting.includes(seat))}
    <li data-seat={seat} style:--seat={markOf(seat).colour}>
      {#if onseat}
        <button
          class={['card', { out }]}
          aria-current={moving}
          data-meaning="seat {seat}"
          disabled={out}
          onclick={() => onseat(seat)}
        >
          {@render face(seat)}
        </button>
      {:else}
        <div class={['card', { out }]} aria-current={moving}>{@render face(seat)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 0.2rem;
    height: 2.5rem;
  }

  li {
    container: seat / inline-size;
    flex: 1 1 0;
  }

  .card {
    --token: 1.35rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    height: 100%;
    padding: 0 0.3rem;
    overflow: hidden;
    border-radius: 0.6rem;
    box-shadow: none;
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: left;
  }

  .facts {
    display: block;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .out {
    background: none;
    color: var(--soft);
    cursor: default;
  }

  [aria-current='true'] {
    border-color: var(--seat);
    box-shadow: inset 0 0 0 2px var(--seat);
  }

  /* A notch marks the mover, so that it does not rest on colour. */
  [aria-current='true']::before {
    position: absolute;
    inset: calc(50% - 0.35rem) auto auto 0;
    width: 0.3rem;
    height: 0.7rem;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    content: '';
  }

  @container seat (width < 4.25rem) {
    .card {
      --token: 1.1rem;
      padding: 0;
      font-size: 0.6875rem;
    }
  }

  .column {
    flex-direction: column;
    gap: 0.4rem;
    height: auto;
  }

  .column li {
    flex: none;
  }

  .column .card {
    --token: 1.6rem;
    gap: 0.3rem;
    padding: 0.5rem 0.75rem;
    border-radius: 0.9rem;
    font-size: 1rem;
    line-height: 1.2;
  }
</style>
