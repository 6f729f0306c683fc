<!-- @component The table: the cups, what was last under them, and this round's bids. -->
<script lang="ts">
  import type { Table } from '../table';
  import Cups from './Cups.svelte';
  import Ladder from './Ladder.svelte';
  import { revealsSinceActing } from './reveals';
  import Reveals from './Reveals.svelte';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<LiarsDice> } = $props();

  const { counts, round, options } = $derived(table.view);
  const inPlay = $derived(counts.reduce((sum, count) => sum + count));
  const reveals = $derived(revealsSinceActing(table.events, table.seat, round));
</script>

<section aria-label={text.table}>
  <div class={['cups', { spare: reveals.length }]}><Cups {table} /></div>
  {#if reveals.length}<div><Reveals {table} {reveals} /></div>{/if}
  {#if !table.result}
    <footer>
      <p>
        {text.round(round)} · {text.inPlay(inPlay)} ·
        {options.ones_wild ? text.wild : text.notWild}
      </p>
      <Ladder {table} />
    </footer>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 2cqh;
    width: min(100cqw, 56rem);
    height: min(100cqh, 44rem);
    margin: auto;
    padding: min(2.5cqmin, 1.25rem);
    overflow: hidden;
    border-radius: 1.1rem;
    background: color-mix(in srgb, #d6a55a 72%, var(--page));
    box-shadow:
      inset 0 -4px #0002,
      var(--shadow);
  }

  div {
    min-height: 0;
    overflow-y: auto;
    margin-block: auto;
  }

  p {
    margin-bottom: 1cqh;
    color: #14100a;
    font-size: clamp(0.75rem, 3.5cqmin, 1rem);
    font-weight: 600;
    text-align: center;
  }

  /* The players' strip has the counts too, so the cups can give way to a reveal. */
  @container (height < 30rem) {
    .spare {
      display: none;
    }
  }
</style>
