<!-- @component The day, the weather, prices and the lottery. It opens the island's sheet. -->
<script lang="ts">
  import type { View } from '../../../generated/isle';
  import { number } from '../../../text/language';
  import Icon from '../art/Icon.svelte';
  import { daysToDraw, nameOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';

  const { table, view, open }: { table: IsleTable; view: View; open: Open } = $props();
  const words = text.calendar;
</script>

<button class="card" title={words.title} onclick={() => open({ kind: 'island' })}>
  <span class="island clip">{nameOf(table.board)}</span>
  <span><b>{words.day(view.round)}</b> <small>{words.of(view.max_rounds)}</small></span>
  <span class="row"><Icon name={view.weather} /><b>{text.names[view.weather]}</b></span>
  <span><b>{number(view.index)}%</b> <small>{words.prices}</small></span>
  <span>
    <b>{words.pot} {number(view.pot)}</b>
    <small>{words.draw(daysToDraw(table.board, view))}</small>
  </span>
</button>

<style>
  button {
    --icon: 1.75rem;
    display: flex;
    align-items: center;
    justify-content: space-around;
    gap: 0.5rem;
    width: 100%;
    height: 2.75rem;
    padding: 0 0.5rem;
    box-shadow: none;
    line-height: 1.1;
    white-space: nowrap;
  }

  .row {
    gap: 0.25rem;
  }

  b,
  .island {
    font: 600 0.9375rem/1.1 var(--display);
  }

  small {
    display: block;
    color: var(--soft);
    font-size: 0.75rem;
  }

  .island {
    color: var(--accent);
    font-size: 1.125rem;
    line-height: 1.5;
  }

  @media (width < 40rem) {
    .island {
      display: none;
    }
  }
</style>
