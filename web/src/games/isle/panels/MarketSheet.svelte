<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { playerOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Quote from './Quote.svelte';

  const { table, onclose }: { table: IsleTable; onclose: () => void } = $props();
  const words = text.market;

  const me = $derived(playerOf(table));
</script>

<Dialog title={words.title} {onclose}>
  {#each table.view.stocks as stock, nth (stock.company)}
    <div class="field" role="group" aria-label={text.names[stock.company]}>
      <Quote {stock} />
      {#if me}<p class="hint">{words.held(me.shares[nth] ?? 0)}</p>{/if}
    </div>
  {/each}
  <p class="hint">
    {words.terms(table.board.figures)}
    {words.dividend(table.board.figures.dividend_percent, table.view.payday)}
  </p>
</Dialog>

<style>
  .field {
    grid-template-columns: minmax(0, 1fr);
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }
</style>
