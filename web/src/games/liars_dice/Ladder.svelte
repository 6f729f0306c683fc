<!-- @component This round's bids, with the one that stands first. -->
<script lang="ts">
  import Token from '../../ui/Token.svelte';
  import type { Table } from '../table';
  import Die from './Die.svelte';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<LiarsDice> } = $props();

  /** The log has the rest. */
  const RUNGS = 12;
  const bids = $derived(table.view.bids.slice(-RUNGS).reverse());
</script>

{#if bids.length}
  <ol aria-label={text.ladder}>
    {#each bids as bid (`${bid.count} ${bid.face}`)}
      <li>
        <span class="unseen">{text.bids(table.name(bid.seat), text.claim(bid))}</span>
        <Token seat={bid.seat} />
        <b aria-hidden="true">{bid.count} ×</b>
        <Die face={bid.face} />
      </li>
    {/each}
  </ol>
{:else}
  <p><span>{text.noBid}</span></p>
{/if}

<style>
  /* One row high. Rungs that do not fit wrap out of sight. */
  ol,
  p {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 0.4rem;
    height: clamp(2.1rem, 14cqh, 3.5rem);
    overflow: clip;
  }

  p {
    justify-content: center;
  }

  li,
  p span {
    --token: 1.2em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.3rem 0.6rem;
    border-radius: 0.75rem;
    background: var(--well);
    font-size: 0.875rem;
  }

  li:first-child {
    height: 100%;
    padding-inline: 0.8rem;
    background: var(--card);
    font: clamp(1.1rem, 7cqh, 1.6rem) var(--display);
    animation: arrive 0.25s ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
