<script lang="ts">
  import type { Bundle } from '../../../generated/tycoon';
  import { cardOf } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import DeedLabel from './DeedLabel.svelte';
  import { type Draft, withTicked } from './draft';

  interface Props {
    table: TycoonTable;
    legend: string;
    limits: Required<Bundle>;
    draft: Draft;
  }

  let { table, legend, limits, draft = $bindable() }: Props = $props();
</script>

<fieldset class="field">
  <legend><h3>{legend}</h3></legend>
  <label class="field">
    <span class="hint">{text.trade.cash}</span>
    <input
      type="number"
      min="0"
      max={limits.cash}
      placeholder={text.trade.atMost(limits.cash)}
      bind:value={draft.cash}
    />
  </label>
  {#each withTicked(limits.squares, draft.squares) as square (square)}
    <label class="row">
      <input type="checkbox" value={square} bind:group={draft.squares} />
      <DeedLabel {table} {square} withInterest />
    </label>
  {/each}
  {#each withTicked(limits.release_cards, draft.release_cards) as card (card)}
    <label class="row">
      <input type="checkbox" value={card} bind:group={draft.release_cards} />
      {text.players.releaseCard(cardOf(table.board, card).deck)}
    </label>
  {/each}
</fieldset>

<style>
  .row {
    min-height: 2rem;
    font-size: 0.875rem;
    line-height: 1.15;
    cursor: pointer;
  }
</style>
