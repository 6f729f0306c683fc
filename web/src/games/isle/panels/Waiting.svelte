<!-- @component Whom the table is waiting for, and over what. -->
<script lang="ts">
  import type { Stage } from '../motion/stage.svelte';
  import { objectName, spoken } from '../scripted/names';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Attack from './Attack.svelte';

  const { table, stage }: { table: IsleTable; stage: Stage } = $props();
  const words = text.prompt;

  const { view, waiting } = $derived(table);
  const question = $derived(view.scripted?.question);
</script>

{#if stage.suspense || !waiting.length}
  <h2>{words.moving(table.name(stage.view.turn))}</h2>
{:else}
  <h2>{words.waiting(waiting.map((seat) => table.name(seat)))}</h2>
  {#if view.attack}<Attack {table} attack={view.attack} />{/if}
  {#if view.debt}<p>{words.inDebt(table.name(view.turn), view.debt.short)}</p>{/if}
  {#if question}
    <p class="hint">
      {words.labelled(objectName(table.board, question.object), spoken(table, question.words))}
    </p>
  {/if}
{/if}

<style>
  h2 {
    font-size: 1.0625rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
