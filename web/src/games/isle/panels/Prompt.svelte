<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import { daysToDraw, effectOf, playerOf, toRaise } from '../facts';
  import type { Stage } from '../motion/stage.svelte';
  import { lastDraw } from '../sentences';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Aim from './Aim.svelte';
  import Attack from './Attack.svelte';
  import Bank from './Bank.svelte';
  import type { Desk } from './desk.svelte';
  import Land from './Land.svelte';
  import Lottery from './Lottery.svelte';
  import Options from './Options.svelte';
  import React from './React.svelte';
  import Shop from './Shop.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    table: IsleTable;
    stage: Stage;
    desk: Desk;
    open: Open;
  }

  const { table, stage, desk, open }: Props = $props();
  const words = text.prompt;

  const { view, ask } = $derived(table);
  const kind = $derived(stage.suspense ? undefined : ask?.kind);
  const me = $derived(playerOf(table));
  const rolls = $derived(choicesOf(ask, 'roll'));
  const crawling = $derived(me?.charms.some((it) => it.kind === 'snail'));
  const drawnToday = $derived(daysToDraw(table.board, view) === table.board.figures.week);
  /** The next seat at a shared screen has not seen its secrets yet, and the last must not. */
  const secret = $derived(
    desk.covered && (kind === 'react' || (kind === 'shop' && view.offer.length > 0)),
  );
</script>

<section class="stack" aria-label={words.label}>
  {#key desk.moment}
    {#if desk.held}
      <Aim {table} {desk} piece={desk.held} />
    {:else if secret}
      {#if view.attack}<Attack {table} attack={view.attack} />{:else}<h2>{text.names.shop}</h2>{/if}
      <button class="button main" data-main-action onclick={() => (desk.covered = false)}>
        {text.kit.show(table.name(table.seat ?? 0))}
      </button>
      <p class="hint">{text.kit.private}</p>
    {:else if kind === 'turn'}
      <h2>{words.turn}</h2>
      <div class="actions">
        {#each rolls as command, nth (command.dice)}
          <Answer {table} {command} main={nth === 0}>
            {crawling ? words.crawl : words.roll(command.dice, rolls.length === 1)}
          </Answer>
        {/each}
        <button class="button" onclick={() => open({ kind: 'market' })}>{text.market.trade}</button>
      </div>
      <p class="hint">
        {view.weather === 'sun' ? words.turnHint : effectOf(table.board, view.weather)}
        {#if drawnToday}{lastDraw(table)}{/if}
      </p>
    {:else if kind === 'fork'}
      <h2>{words.fork}</h2>
      <div class="actions">
        {#each desk.options as { command, label, detail }, nth (nth)}
          <Answer {table} {command} main={nth === 0}>
            <span>{label} <small>{detail}</small></span>
          </Answer>
        {/each}
      </div>
      <p class="hint">{words.stepsLeft(view.steps)} {words.orMap}</p>
    {:else if kind === 'buy' || kind === 'improve'}
      <Land {table} {open} />
    {:else if kind === 'bank'}
      <Bank {table} />
    {:else if kind === 'shop'}
      <Shop {table} />
    {:else if kind === 'lottery'}
      <Lottery {table} />
    {:else if kind === 'react' && view.attack}
      <React {table} attack={view.attack} />
    {:else if kind === 'pick' || kind === 'debt'}
      {#if view.debt}
        <h2>{words.debt(view.debt.amount, table.name(view.debt.creditor))}</h2>
        <p class="problem">{words.toRaise(toRaise(view))}</p>
      {:else if view.attack}
        <h2>{words.pick(text.names[view.attack.card])}</h2>
      {/if}
      <Options {desk} />
      <div class="actions">
        <Answer {table} command={desk.chosen?.command} main wary>{desk.chosen?.action}</Answer>
        {#each choicesOf(ask, 'pass') as command (command)}
          <Answer {table} {command} wary>{words.spare}</Answer>
        {/each}
      </div>
    {:else}
      <Waiting {table} {stage} />
    {/if}
  {/key}
</section>

<style>
  section {
    align-content: center;
    gap: 0.5rem;
    min-height: max(6.6rem, 100%);
    text-align: center;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
