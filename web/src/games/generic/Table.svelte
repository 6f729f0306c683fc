<script lang="ts">
  import Shell from '../../shell/Shell.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { TableProps } from '../table';
  import { endingOf } from './ending';
  import Felt from './parts/Felt.svelte';
  import Fit from './parts/Fit.svelte';
  import { Play } from './parts/play.svelte';
  import { placeParts } from './parts/read';
  import Counters from './places/Counters.svelte';
  import Hand from './places/Hand.svelte';
  import Stage, { isLarge } from './places/Stage.svelte';
  import Prompt from './Prompt.svelte';
  import Shapes from './Shapes.svelte';
  import { text } from './text';

  const { table }: TableProps = $props();

  const play = new Play(() => table);
  const { parts } = $derived(play);
  const placed = $derived(placeParts(play.draft.shown));
  const isStaged = $derived(placed.table.some(isLarge));
  const hasBoard = $derived(placed.table.some((it) => it.kind === 'board'));
  const counters = $derived(parts?.filter((it) => it.kind === 'counters') ?? []);
  const ending = $derived(endingOf(table, parts ?? []));

  let opened = $state<number>();
</script>

{#snippet seatFacts(seat: number)}<Counters {table} {counters} {seat} brief />{/snippet}
{#snippet seatDetails(seat: number)}<Counters {table} {counters} {seat} />{/snippet}

<Shell
  {table}
  {ending}
  crowded={hasBoard && !!placed.pinned.length}
  suspense={play.isLingering}
  promptHeight={parts ? '4.25rem' : undefined}
  {...counters.length ? { seatFacts, seatDetails, onseat: (seat) => (opened = seat) } : {}}
>
  {#snippet board()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section
      class={{ stack: !parts, scrolls: !isStaged }}
      aria-label={text.state}
      aria-busy={play.isLingering}
      tabindex={isStaged ? undefined : 0}
    >
      {#if table.viewFailed}
        <p class="callout" role="status">{text.viewFailed}</p>
      {:else if isStaged}
        <Stage {play} parts={placed.table} />
      {:else if parts}
        <Fit><Felt {play} parts={placed.table} /></Fit>
      {:else}
        {#key table.seat}<Shapes {table} />{/key}
      {/if}
    </section>
  {/snippet}
  {#snippet hand()}
    {#each placed.pinned as part, nth (nth)}
      {#if part.kind !== 'hand'}
        <Felt {play} parts={[part]} look="strip" />
      {:else if part.pieces.length || !table.result}
        <Hand {play} cards={part.pieces} title={part.title} small={hasBoard} />
      {/if}
    {/each}
  {/snippet}
  {#snippet prompt()}<Prompt {play} />{/snippet}
</Shell>

{#if opened !== undefined}
  <Dialog title={table.name(opened)} onclose={() => (opened = undefined)}>
    {@render seatDetails(opened)}
  </Dialog>
{/if}

<style>
  section {
    position: relative;
    grid-auto-rows: max-content;
  }

  .scrolls {
    overflow: hidden auto;
  }
</style>
