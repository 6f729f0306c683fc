<!-- @component A card or tool in the hand: what it does, and on what, or why it cannot be used. -->
<script lang="ts">
  import type { Card, Tool } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import Icon from '../art/Icon.svelte';
  import { effectOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Options from './Options.svelte';
  import Question from './Question.svelte';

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

<Question>
  <p class="hint" role="status">
    <b><Icon name={piece} /> {text.names[piece]}</b>
    {desk.chosen?.note ?? effectOf(table.board, piece)}
    {#if placed}{words.reach(table.board.figures.reach)}{/if}
  </p>
  {#snippet fields()}
    {#if usable}<Options {desk} />{:else}<p class="callout">{whyNot}</p>{/if}
  {/snippet}
  {#snippet actions()}
    <button class={['button', { main: !usable }]} onclick={putBack}>{words.back}</button>
    <Answer {table} command={desk.chosen?.command ?? null} main={usable}>
      {desk.chosen?.action ?? (usable ? words.choose : words.unusable)}
    </Answer>
  {/snippet}
</Question>

<style>
  .hint {
    --icon: 1.1rem;
    color: var(--ink);
  }

  .callout {
    padding-block: 0.35rem;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
</style>
