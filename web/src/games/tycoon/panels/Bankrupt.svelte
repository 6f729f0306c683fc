<script lang="ts">
  import type { Debt } from '../../../generated/tycoon';
  import { text as common } from '../../../text';
  import Confirm from '../../../ui/Confirm.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import { allows } from '../../asks';
  import { ignoreHeld, isEcho } from '../../press';
  import { squareName } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Act from './Act.svelte';

  const { table, debt }: { table: TycoonTable; debt: Debt } = $props();
  const words = text.debt;

  const cash = $derived(table.view.players[debt.seat]?.cash ?? 0);
  /** The first choice is the server's advice. */
  const advice = $derived(table.ask?.choices[0]);
  let confirming = $state(false);
</script>

<Progress value={cash} max={debt.amount} aria-hidden="true" />
<p><b>{words.toRaise(debt.amount - cash)}</b></p>

{#if allows(table.ask, { type: 'bankrupt' })}
  <p class="hint">{words.hopeless(debt.raisable)}</p>
  <button
    class="button danger"
    data-main-action
    onclick={(click) => (confirming = !isEcho(click))}
    onkeydown={ignoreHeld}
  >
    {words.bankrupt}
  </button>
  {#if confirming}
    <Confirm
      title={words.confirmTitle}
      body={words.confirmBody}
      yes={words.bankrupt}
      no={common.match.keepPlaying}
      onconfirm={() => table.act({ type: 'bankrupt' })}
      onclose={() => (confirming = false)}
    />
  {/if}
{:else if advice?.type === 'sell' || advice?.type === 'mortgage'}
  {const label = $derived(words[advice.type](squareName(table.board, advice.square)))}
  <Act {table} command={advice} {label} main />
  <p class="hint">{words.hint(debt.raisable)}</p>
{/if}
