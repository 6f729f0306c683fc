<!--
@component What the viewer is asked, or whom the table is waiting for. Under the heading are two
rows in which each kind of answer has one place, so that a late second tap spends nothing:

    spend (buy, bid, pay, raise)   | refuse (decline, pass, keep, give up)
    roll                           | end the turn
-->
<script lang="ts">
  import { allows } from '../../asks';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Act from './Act.svelte';
  import Auction from './Auction.svelte';
  import { interludeOf, questionOf } from './question';
  import Swatch from './Swatch.svelte';

  const { table, stage, open }: { table: TycoonTable; stage: Stage; open: Open } = $props();
  const words = text.prompt;

  const { ask, seat } = $derived(table);
  const { suspense } = $derived(stage);
  const {
    heading,
    hint,
    subject,
    spend = [],
    refuse,
  } = $derived(suspense ? interludeOf(table, stage.view.turn) : questionOf(table));
  const auction = $derived(suspense ? null : table.view.auction);
  const playing = $derived(seat !== null && !stage.view.players[seat]?.out);
  const deciding = $derived(!suspense && ['buy', 'debt', 'inherit'].includes(ask?.kind ?? ''));
</script>

<section class={{ playing }} aria-label={words.label}>
  <header>
    <h2>
      {#if subject === undefined}
        {heading}
      {:else}
        <button
          class="row"
          title={words.seeDeed}
          onclick={() => open({ kind: 'deed', square: subject })}
        >
          <Swatch {table} square={subject} /><span>{heading}</span>
        </button>
      {/if}
    </h2>
    {#if hint && !deciding && (auction || spend.length)}<p class="hint">{hint}</p>{/if}
  </header>

  {#if auction}
    {#if playing}{#key auction.square}<Auction {table} {auction} />{/key}{/if}
  {:else}
    {#if spend.length || deciding}
      <div class={['answers', { refusable: deciding }]}>
        <div class="answers">
          {#each spend as answer, nth (`${ask?.kind} ${nth}`)}<Act {table} {...answer} />{/each}
        </div>
        {#if refuse}
          {#key refuse.label}<Act {table} {...refuse} />{/key}
        {:else if deciding}
          {const hopeless = $derived(allows(ask, { type: 'bankrupt' }))}
          <button
            class="button danger"
            disabled={!hopeless}
            data-main-action={hopeless ? '' : undefined}
            onclick={() => open({ kind: 'bankruptcy' })}
          >
            {text.debt.bankrupt}
          </button>
        {/if}
      </div>
    {/if}
    {#if deciding || !spend.length}<p class="hint">{hint}</p>{/if}
    {#if playing && !deciding}
      <div class="answers">
        <Act {table} command={suspense ? null : { type: 'roll' }} label={words.roll} main />
        <Act {table} command={suspense ? null : { type: 'end_turn' }} label={words.endTurn} main />
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    text-align: center;
  }

  .playing {
    grid-template-rows: 1fr 2.5rem 2.5rem;
  }

  header,
  section > p {
    align-content: center;
  }

  h2 {
    font-size: clamp(0.95rem, 4.4vw, 1.15rem);
    line-height: 1.1;
  }

  h2 button {
    display: inline-flex;
    gap: 0.35rem;
  }

  h2 span {
    text-decoration: underline dotted var(--soft);
    text-underline-offset: 0.15em;
  }

  .hint {
    font-size: 0.8rem;
    line-height: 1.15;
  }

  section :global(.answers) {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.25rem;
  }

  section :global(.refusable) {
    grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
  }

  section :global(.answers .button) {
    min-height: 0;
    padding: 0 0.2rem;
    font-size: clamp(0.75rem, 3.7vw, 0.9rem);
    line-height: 1.05;
  }
</style>
