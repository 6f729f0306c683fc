<script lang="ts">
  import { untrack } from 'svelte';
  import Shell from '../../shell/Shell.svelte';
  import { play } from '../../ui/sound.svelte';
  import type { TableProps } from '../table';
  import { endingOf, exitOf } from './ending';
  import Hand from './Hand.svelte';
  import Mat from './Mat.svelte';
  import Picker from './Picker.svelte';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table }: TableProps<LiarsDice> = $props();

  const { counts, dice, round } = $derived(table.view);

  let heard = untrack(() => round);
  $effect(() => {
    if (round === heard + 1 && !document.hidden) untrack(() => play('dice'));
    heard = round;
  });
</script>

<Shell {table} ending={endingOf(table)} exit={exitOf(table)}>
  {#snippet board()}<Mat {table} />{/snippet}
  {#snippet hand()}
    {#if dice?.length && !table.result}<Hand {dice} />{/if}
  {/snippet}
  {#snippet prompt()}
    {#if dice?.length}<Picker {table} />{/if}
  {/snippet}
  {#snippet seatFacts(seat)}{text.dice(counts[seat] ?? 0)}{/snippet}
</Shell>
