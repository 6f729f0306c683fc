<!-- @component The mover's dice, and how many steps are left. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import Dice from '../../motion/Dice.svelte';
  import type { Stage } from '../motion/stage.svelte';
  import { text } from './text';

  const { stage }: { stage: Stage } = $props();

  const rolling = $derived(stage.beat.event?.type === 'rolled');
  const thrown = $derived(
    rolling ? stage.beat.event : stage.events.findLast(({ type }) => type === 'rolled'),
  );
</script>

{#if thrown?.type === 'rolled'}
  <div style:--beat="{stage.beat.ms}ms">
    <Token seat={thrown.seat} />
    {#if thrown.dice.length}
      <Dice dice={thrown.dice} {rolling} label={text.dice(thrown.dice)} />
    {/if}
    {#if !rolling}
      <b>{stage.view.steps ? text.stepsLeft(stage.view.steps) : text.steps(thrown.steps)}</b>
    {/if}
  </div>
{/if}

<style>
  div {
    --die: 2rem;
    --between-dice: 0.4rem;
    position: absolute;
    bottom: 0.5rem;
    left: 0.5rem;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    padding: 0 0.75rem 0 0.5rem;
    border-radius: 1.4rem;
    background: #17323ce0;
    color: #fffbf1;
    font-size: 0.875rem;
    pointer-events: none;
  }
  @container (height < 22rem) {
    div {
      --die: 1.4rem;
      --token: 1.2rem;
      bottom: 0.25rem;
      left: 0.25rem;
      gap: 0.35rem;
      min-height: 1.9rem;
      padding: 0 0.6rem 0 0.35rem;
      font-size: 0.75rem;
    }
  }
</style>
