<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import Icon from '../art/Icon.svelte';
  import { effectOf, playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import { conditionsOf } from './conditions';
  import Question from './Question.svelte';

  const { table, ontrade }: { table: IsleTable; ontrade: () => void } = $props();
  const words = text.prompt;

  const { ask, board, view } = $derived(table);
  const rolls = $derived(choicesOf(ask, 'roll').reverse());
  const crawling = $derived(playerOf(table)?.charms.some((it) => it.kind === 'snail'));
  const conditions = $derived(conditionsOf(view, view.turn).filter(({ note }) => note));
  const hint = $derived.by(() => {
    if (crawling) return text.players.states.snail;
    if (view.weather !== 'sun')
      return words.labelled(text.names[view.weather], effectOf(board, view.weather));
    return words.turnHint(choicesOf(ask, 'play').length > 0, choicesOf(ask, 'use').length > 0);
  });
</script>

<Question title={view.round === view.max_rounds ? words.lastTurn : words.turn}>
  {#if conditions.length}
    <p class="hint">
      {#each conditions as { piece, note } (piece)}
        <span><Icon name={piece} /> {words.labelled(text.names[piece], note ?? '')}</span>
      {/each}
    </p>
  {/if}
  <p class="hint">{hint}</p>
  {#snippet actions()}
    <button class="button" onclick={ontrade}>{text.market.trade}</button>
    {#each rolls as command (command.dice)}
      <Answer {table} {command} main={command === rolls.at(-1)}>
        {crawling ? words.crawl : words.roll(command.dice, rolls.length === 1)}
      </Answer>
    {/each}
  {/snippet}
</Question>

<style>
  span {
    --icon: 1.1rem;
    display: inline-block;
    margin-inline: 0.25rem;
    color: var(--ink);
  }
</style>
