<script lang="ts">
  import Shell from '../../shell/Shell.svelte';
  import { text as common } from '../../text';
  import { number } from '../../text/language';
  import Confirm from '../../ui/Confirm.svelte';
  import type { TableProps } from '../table';
  import Board from './board/Board.svelte';
  import { endingOf, exitOf } from './ending';
  import { Stage } from './motion/stage.svelte';
  import OrdersSheet from './orders/OrdersSheet.svelte';
  import DeedSheet from './panels/DeedSheet.svelte';
  import Estate from './panels/Estate.svelte';
  import Holdings from './panels/Holdings.svelte';
  import OfferSheet from './panels/OfferSheet.svelte';
  import Prompt from './panels/Prompt.svelte';
  import Terms from './panels/Terms.svelte';
  import Tools from './panels/Tools.svelte';
  import TradeSheet from './panels/TradeSheet.svelte';
  import type { Tycoon } from './shapes';
  import type { Sheet } from './sheets';
  import { text } from './text';

  const { table }: TableProps<Tycoon> = $props();

  const stage = new Stage(() => table);
  const { players } = $derived(stage.view);

  /** A sheet belongs to the seat that opened it, and closes when the screen passes to another. */
  const viewer = $derived(table.seat);
  let sheet: Sheet | null = $derived.by(() => {
    void viewer;
    return null;
  });

  const over = $derived(table.result !== null && !stage.suspense);
  const playing = $derived(viewer !== null && !players[viewer]?.out && !over);

  function open(next: Sheet | null) {
    table.dismissProblem();
    sheet = next;
  }

  const onclose = () => open(null);
</script>

<Shell
  {table}
  events={stage.events}
  suspense={stage.suspense}
  ending={endingOf(table)}
  exit={exitOf(table)}
  onseat={(seat) => open({ kind: 'holdings', seat })}
>
  {#snippet board()}
    <div class={['area', { alone: !playing }]}>
      <Board {table} {stage} {open} />
      {#if viewer !== null && playing}
        <Tools {table} seat={viewer} {open} />
      {/if}
    </div>
  {/snippet}
  {#snippet prompt()}<Prompt {table} {stage} {open} />{/snippet}
  {#snippet seatFacts(seat)}
    {#if !players[seat]?.out}<span class="cash">{number(players[seat]?.cash ?? 0)}</span>{/if}
  {/snippet}
  {#snippet seatDetails(seat)}<Estate {table} view={stage.view} {seat} />{/snippet}
  {#snippet details()}
    {#each table.result ? [] : table.view.offers as offer (offer.id)}
      <div class="card"><Terms {table} {offer} /></div>
    {/each}
  {/snippet}
</Shell>

{#if sheet?.kind === 'deed'}
  <DeedSheet {table} square={sheet.square} {open} {onclose} />
{:else if sheet?.kind === 'holdings'}
  <Holdings {table} seat={sheet.seat} {open} {onclose} />
{:else if sheet?.kind === 'bankruptcy'}
  <Confirm
    title={text.debt.confirmTitle}
    body={text.debt.confirmBody}
    yes={text.debt.bankrupt}
    no={common.match.keepPlaying}
    onconfirm={() => table.act({ type: 'bankrupt' })}
    {onclose}
  />
{:else if sheet?.kind === 'orders' && playing}
  <OrdersSheet {table} {open} {onclose} />
{:else if sheet?.kind === 'offer'}
  <OfferSheet {table} offer={sheet.offer} {open} {onclose} />
{:else if sheet?.kind === 'trade'}
  <TradeSheet {table} answering={sheet.answering} partner={sheet.partner} {open} {onclose} />
{/if}

<style>
  /* The tools go under the board or beside it, whichever leaves the board larger. */
  .area {
    --tools: 2.3rem;
    --board: min(100cqw, 100cqh - var(--tools));
    --tools-flow: column;
    display: grid;
    grid-template: var(--board) auto / max(var(--board), min(100cqw, 24rem));
    place-content: center;
    justify-items: center;
    gap: 0.3rem;
  }

  .area.alone {
    --board: 100cqmin;
    grid-template: var(--board) / var(--board);
  }

  /* Upright, the area's height varies with the news, and the tools must not jump about. */
  @media (orientation: landscape) {
    @container (aspect-ratio > 1.2) {
      .area {
        --tools: 6.3rem;
        --board: min(100cqh, 100cqw - var(--tools));
        --tools-flow: row;
        grid-template: var(--board) / var(--board) calc(var(--tools) - 0.3rem);
      }
    }
  }

  .card {
    padding: 0.65rem;
  }
</style>
