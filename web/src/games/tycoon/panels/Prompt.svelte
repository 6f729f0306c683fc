<!-- @component What the viewer is asked, or whom the table is waiting for. -->
<script lang="ts">
  import { formsOf } from '../../asks';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Act from './Act.svelte';
  import Auction from './Auction.svelte';
  import Debt from './Debt.svelte';
  import { interludeOf, questionOf } from './question';
  import Swatch from './Swatch.svelte';

  const { table, stage, open }: { table: TycoonTable; stage: Stage; open: Open } = $props();
  const words = text.prompt;

  const { view, ask, seat } = $derived(table);
  const { heading, hint, subject, answers } = $derived(
    stage.suspense ? interludeOf(table, stage.view.turn) : questionOf(table),
  );
  const playing = $derived(seat !== null && !stage.view.players[seat]?.out);
</script>

<section class="stack" aria-label={words.label}>
  <h2 class="row">
    {#if subject !== undefined}<Swatch {table} square={subject} />{/if}{heading}
  </h2>

  {#if !stage.suspense && view.auction}
    {#key view.auction.square}<Auction {table} auction={view.auction} />{/key}
  {:else if !stage.suspense && ask?.kind === 'debt' && view.debt}
    <Debt {table} debt={view.debt} />
  {:else if answers.length}
    <div class="actions">
      {#each answers as { command, label }, nth (nth)}
        <Act {table} {command} {label} main={nth === 0} />
      {/each}
    </div>
  {/if}
  {#if hint}<p class="hint">{hint}</p>{/if}

  <div class="actions tools">
    {#if subject !== undefined}
      <button class="button small" onclick={() => open({ kind: 'deed', square: subject })}>
        {words.seeDeed}
      </button>
    {/if}
    {#if seat !== null && playing}
      <button class="button small" onclick={() => open({ kind: 'holdings', seat })}>
        {words.myDeeds}
      </button>
      <button
        class="button small"
        disabled={!formsOf(ask, 'offer').length}
        onclick={() => open({ kind: 'trade' })}
      >
        {words.trade}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    text-align: center;
  }

  h2 {
    justify-content: center;
  }

  .tools {
    gap: 0.35rem;
  }

  .tools:not(:has(button)) {
    display: none;
  }

  .small {
    padding-inline: 0.5rem;
    border-color: transparent;
    background: var(--well);
  }
</style>
