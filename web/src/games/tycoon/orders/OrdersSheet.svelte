<!-- @component All that the viewer has left to be played for them. -->
<script lang="ts">
  import { number } from '../../../text/language';
  import Dialog from '../../../ui/Dialog.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { squareName } from '../lookup';
  import Swatch from '../panels/Swatch.svelte';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import HighestBid from './HighestBid.svelte';
  import { bidForTheRest, change, countOrders, mayBidFor, ordersOf, unsold } from './orders';

  const { table, open, onclose }: { table: TycoonTable; open: Open; onclose: () => void } =
    $props();
  const id = $props.id();
  const words = text.orders;

  const ROUNDS = [1, 3, 5];
  const SHARES = [
    [0, text.auction.pass],
    [0.5, words.halfPrice],
    [1, words.fullPrice],
  ] as const;

  const { ahead = [], end_turn = false, roll_until } = $derived(ordersOf(table));
  const { auction, round } = $derived(table.view);
  const withoutBid = $derived(unsold(table).length - ahead.length);
</script>

<Dialog title={words.title} problem={table.problem} {onclose}>
  <p class="hint">{words.about}</p>

  {#if auction && mayBidFor(table, auction.square)}
    <section class="field">
      <h3 class="label">{text.auction.title(squareName(table.board, auction.square))}</h3>
      <HighestBid {table} square={auction.square} />
    </section>
  {/if}

  <section>
    <!-- A refusal leaves the box as it was ticked, so it is drawn again. -->
    {#key table.problem}
      <Toggle
        label={words.endTurn}
        hint={words.endTurnHint}
        bind:checked={() => end_turn, (wanted) => void change(table, { end_turn: wanted })}
      />
    {/key}
  </section>

  <section class="field" aria-labelledby="{id}-roll">
    <h3 class="label" id="{id}-roll">{words.roll}</h3>
    <p class="hint status" role="status">
      {#if roll_until}<b>{words.rollsUntil(roll_until)}</b>{:else}{words.rollHint}{/if}
    </p>
    <div class="choices">
      {#each ROUNDS as count (count)}
        <button
          class="button small"
          onclick={() => change(table, { roll_until: round + count, end_turn: true })}
        >
          {words.rounds(count)}
        </button>
      {/each}
      <button
        class="button small"
        aria-label={words.cancelRolls}
        disabled={!roll_until}
        onclick={() => change(table, { roll_until: undefined })}
      >
        ✕
      </button>
    </div>
  </section>

  {#if withoutBid || ahead.length}
    <section class="field" aria-labelledby="{id}-ahead">
      <h3 class="label" id="{id}-ahead">{words.ahead}</h3>
      <p class="hint status">{words.aheadHint(withoutBid)}</p>
      <div class="choices">
        {#each SHARES as [share, label] (share)}
          <button
            class="button small"
            disabled={!withoutBid}
            onclick={() => bidForTheRest(table, share)}
          >
            {label}
          </button>
        {/each}
        <button
          class="button small"
          aria-label={words.cancelAhead}
          disabled={!ahead.length}
          onclick={() => change(table, { ahead: [] })}
        >
          ✕
        </button>
      </div>
      {#if ahead.length}
        <ul>
          {#each ahead as { square, most } (square)}
            <li>
              <button class="row" onclick={() => open({ kind: 'deed', square })}>
                <Swatch {table} {square} />
                <span class="grow clip">{squareName(table.board, square)}</span>
                <b>{most ? number(most) : text.auction.pass}</b>
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
  {/if}

  <button class="button" disabled={!countOrders(table)} onclick={() => table.leaveOrders?.(null)}>
    {words.cancelAll}
  </button>
</Dialog>

<style>
  section {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  /* Its words change with the order, and must not move the buttons. */
  .status {
    min-height: 2lh;
  }

  .status b {
    color: var(--accent);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
    gap: 0.25rem;
  }

  .choices .button:not(:last-child) {
    padding-inline: 0.1rem;
    font-size: 0.8125rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    column-gap: 0.75rem;
    max-height: 9rem;
    overflow-y: auto;
    font-size: 0.8125rem;
  }

  li button {
    gap: 0.3rem;
    width: 100%;
    min-height: 2rem;
    text-align: start;
  }
</style>
