<!-- @component Whom the table is waiting for, and the latest news where the log is out of sight. -->
<script lang="ts">
  import { playerOf, toRaise } from '../facts';
  import type { Stage } from '../motion/stage.svelte';
  import { describe } from '../sentences';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Attack from './Attack.svelte';

  const { table, stage }: { table: IsleTable; stage: Stage } = $props();
  const words = text.prompt;

  const LINES = 3;
  /** Enough events to hold that many lines, even after the longest walk. */
  const RECENT = 40;

  const { view, waiting } = $derived(table);
  const me = $derived(playerOf(table));
  const news = $derived(
    stage.events
      .slice(-RECENT)
      .flatMap((event) => describe(table, event) ?? [])
      .filter(({ heading }) => !heading)
      .slice(-LINES),
  );
</script>

{#if stage.suspense || !waiting.length}
  <h2>{words.moving(table.name(stage.view.turn))}</h2>
{:else}
  <h2>{words.waiting(waiting.map((seat) => table.name(seat)))}</h2>
  {#if view.attack}<Attack {table} attack={view.attack} />{/if}
  {#if view.debt}<p>{words.inDebt(table.name(view.turn), toRaise(view))}</p>{/if}
{/if}
<div class="hint" aria-hidden="true">
  {#each news as line, nth (nth)}<p class="clip">{line.words}</p>{/each}
</div>
{#if !me || me.out}<p class="hint">{me ? words.out : words.watching}</p>{/if}

<style>
  div p:last-child {
    color: var(--ink);
  }

  @media (width >= 64rem) {
    div {
      display: none;
    }
  }
</style>
