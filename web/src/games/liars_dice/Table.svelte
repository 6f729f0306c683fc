<script lang="ts">
  import { untrack } from 'svelte';
  import Log from '../../match/Log.svelte';
  import { text as common } from '../../text';
  import { play } from '../../ui/sound.svelte';
  import type { TableProps } from '../table';
  import Cups from './Cups.svelte';
  import Hand from './Hand.svelte';
  import Ladder from './Ladder.svelte';
  import Picker from './Picker.svelte';
  import Reveal from './Reveal.svelte';
  import { describe } from './sentences';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table, outcome, talk }: TableProps<LiarsDice> = $props();

  const { counts, dice, round, bids, showdown, options } = $derived(table.view);
  const inPlay = $derived(counts.reduce((sum, count) => sum + count));

  /** The next round starts at once, so a call stays on show until the viewer has moved on. */
  const movedOn = $derived(
    dice?.length ? bids.some(({ seat }) => seat === table.seat) : bids.length > 2,
  );

  const isShared = $derived.by(() => {
    const player = table.seat === null ? null : table.seats[table.seat]?.player;
    return !!player && table.seats.filter((it) => it.player === player).length > 1;
  });
  /** The screen may change hands whenever this changes, so the cover goes back on. */
  const moment = $derived(`${table.seat} ${round} ${table.ask?.id}`);
  let covered = $derived.by(() => {
    void moment;
    return isShared;
  });

  let heard = untrack(() => round);
  $effect(() => {
    if (round === heard + 1 && !document.hidden) untrack(() => play('dice'));
    heard = round;
  });
</script>

<div class="liars">
  <div class="stack">
    <section class="mat stack" aria-label={text.table}>
      <Cups {table} />
      {#if showdown && !movedOn}
        {#key round}<Reveal {table} {showdown} />{/key}
      {/if}
      {#if !table.result}<Ladder {table} />{/if}
    </section>
    <div class="card stack">
      {#if table.result}
        {@render outcome()}
      {:else}
        <header>
          <h2 aria-live="polite">
            {table.ask
              ? common.match.yourTurn
              : common.match.waitingFor(table.waiting.map((seat) => table.name(seat)))}
          </h2>
          <p class="hint">
            {text.round(round)} · {text.inPlay(inPlay)} ·
            {options.ones_wild ? text.wild : text.notWild}
          </p>
        </header>
        {#if dice?.length && table.seat !== null}
          <div class="mine">
            <Hand
              title={isShared ? text.handOf(table.name(table.seat)) : text.hand}
              {dice}
              {covered}
              isMainAction={covered && !!table.ask}
              toggle={isShared ? () => (covered = !covered) : undefined}
            />
            <Picker {table} isMainAction={!covered} />
          </div>
        {/if}
      {/if}
    </div>
  </div>
  <div class="stack">
    {@render talk?.()}
    <Log events={table.events} describe={(it) => describe(table, it)} />
  </div>
</div>

<style>
  .liars {
    display: grid;
    grid-template-columns: minmax(0, 46rem);
    align-content: start;
    align-items: start;
    justify-content: center;
    gap: 0.75rem;
    padding: 0 0.5rem 1rem;
  }

  .mat {
    padding: 0.75rem 0.75rem 1rem;
    border-radius: 1.25rem;
    background: color-mix(in srgb, #d6a55a 72%, var(--page));
    box-shadow:
      inset 0 -6px #0002,
      var(--shadow);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.1rem 1rem;
  }

  .mine {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.75rem 1.5rem;
  }

  @media (width >= 64rem) {
    .liars {
      grid-template-columns: minmax(0, 50rem) 20rem;
      gap: 1.5rem;
      padding-top: 2vh;
    }

    .mat {
      gap: 1rem;
      padding: 1.25rem 1.25rem 1.5rem;
    }
  }
</style>
