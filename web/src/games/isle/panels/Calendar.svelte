<!-- @component The day, the weather, prices and the lottery. It opens the island's sheet. -->
<script lang="ts">
  import type { View } from '../../../generated/isle';
  import { number } from '../../../text/language';
  import Icon from '../art/Icon.svelte';
  import { nameOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';

  const { table, view, open }: { table: IsleTable; view: View; open: Open } = $props();
  const words = text.calendar;

  const draw = $derived(
    table.ask?.kind === 'lottery' ? words.drawing : words.draw(table.result ? null : view.payday),
  );
</script>

<button data-meaning="calendar" title={words.title} onclick={() => open({ kind: 'island' })}>
  <span class="island clip">{nameOf(table.board)}</span>
  <span><b>{words.day(view.round)}</b> <small>{words.of(view.max_rounds)}</small></span>
  <span class="row"><Icon name={view.weather} /><b>{text.names[view.weather]}</b></span>
  <span class="prices"><small>{words.prices}</small> <b>{number(view.index)}%</b></span>
  <span>
    <b class="pot">{words.pot} {number(view.pot)}</b>
    <small>{draw}</small>
  </span>
</button>

<style>
  button {
    --icon: 1.25rem;
    display: flex;
    align-items: center;
    justify-content: space-around;
    gap: 0.4rem;
    height: 1.6rem;
    padding: 0 0.5rem;
    background: var(--card);
    font-size: 0.75rem;
    white-space: nowrap;
    outline-offset: -3px;
  }

  .row {
    gap: 0.2rem;
  }

  b,
  .island {
    font: 600 1.1em var(--display);
  }

  small {
    color: var(--soft);
    font-size: 1em;
  }

  .island {
    color: var(--accent);
  }

  @container (width < 40rem) {
    .island {
      display: none;
    }
  }

  @container (width < 28rem) {
    .pot {
      display: none;
    }
  }

  @container (width < 22rem) {
    .prices {
      display: none;
    }
  }

  @container (width >= 40rem) and (height >= 26rem) {
    button {
      --icon: 1.75rem;
      height: 2.5rem;
      font-size: 0.875rem;
    }
  }
</style>
