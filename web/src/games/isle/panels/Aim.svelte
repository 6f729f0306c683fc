<!-- @component A card or tool in the hand: what it does, and on what, or why it cannot be used. -->
<script lang="ts">
  import type { Card, Tool } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { effectOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Entry from './Entry.svelte';
  import Options from './Options.svelte';

  const { table, desk, piece }: { table: IsleTable; desk: Desk; piece: Card | Tool } = $props();
  const words = text.kit;

  const hasPlayed = $derived(
    table.events.findLast(({ type }) => type === 'turn_began' || type === 'card_played')?.type ===
      'card_played',
  );
  const whyNot = $derived.by(() => {
    if (piece === 'shield' || piece === 'mirror') return text.idle[piece];
    if (table.ask?.kind !== 'turn') return words.notNow;
    if (hasPlayed && table.board.cards.some(([card]) => card === piece)) return words.oneCard;
    return text.idle[piece] ?? words.noTarget;
  });
  const usable = $derived(desk.options.length > 0);
  const placed = $derived(piece === 'roadblock' || piece === 'mine' || piece === 'bomb');
  const putBack = () => (desk.held = null);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && putBack()} />

<div role="status">
  <Entry {piece}>
    {effectOf(table.board, piece)}
    {#if placed}{words.reach(table.board.figures.reach)}{/if}
  </Entry>
</div>
{#if usable}<Options {desk} />{:else}<p class="callout">{whyNot}</p>{/if}
<div class="actions">
  {#if usable}
    <Answer {table} command={desk.chosen?.command ?? null} main>
      {desk.chosen?.action ?? words.choose}
    </Answer>
  {/if}
  <button class={['button', { main: !usable }]} onclick={putBack}>{words.back}</button>
</div>

<style>
  .callout {
    padding-block: 0.35rem;
    font-size: 0.875rem;
  }
</style>
