<!-- @component A company's price, its last move and its outlook. -->
<script lang="ts" module>
  export const ARROWS = { falling: '↘', steady: '→', rising: '↗' };
</script>

<script lang="ts">
  import type { Stock } from '../../../generated/isle';
  import { number, signed } from '../../../text/language';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';

  const { stock }: { stock: Stock } = $props();
</script>

<span class="row">
  <Icon name={stock.company} />
  <span class="grow clip">{text.names[stock.company]}</span>
  <b>{number(stock.price)}</b>
  <small class={['change', { falling: stock.change < 0, rising: stock.change > 0 }]}>
    {stock.change ? signed(stock.change) : ''}
  </small>
  <small class={['outlook', stock.outlook]}>
    <span aria-hidden="true">{ARROWS[stock.outlook]}</span>
    {text.market.outlooks[stock.outlook]}
  </small>
</span>

<style>
  .row {
    gap: 0.3rem;
    font-variant-numeric: tabular-nums;
    text-align: left;
    white-space: nowrap;
  }

  small {
    color: var(--soft);
  }

  .change {
    min-width: 2em;
  }

  .outlook {
    min-width: 4.8em;
  }

  .rising {
    color: var(--accent);
  }

  .falling {
    color: var(--danger);
  }
</style>
