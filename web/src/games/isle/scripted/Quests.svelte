<!-- @component The viewer's open quests, above the map. It opens the guide to the map. -->
<script lang="ts">
  import type { View } from '../../../generated/isle';
  import Icon from '../art/Icon.svelte';
  import type { IsleTable } from '../shapes';
  import { text as game } from '../text';
  import { spoken } from './names';
  import { daysLeft, pictureOf, questsOf } from './objects';
  import { text } from './text';

  const { table, view, onclick }: { table: IsleTable; view: View; onclick: () => void } = $props();

  /** More lines than this would leave a phone little of the map. */
  const MOST_LINES = 2;
  const quests = $derived(questsOf(view, table.seat));
  const shown = $derived(quests.length > MOST_LINES ? quests.slice(0, MOST_LINES - 1) : quests);
</script>

<button data-meaning="guide" title={text.guide} {onclick}>
  {#if quests.length}<span class="unseen">{text.yours}</span>{/if}
  {#each shown as quest, nth (nth)}
    {const days = $derived(daysLeft(view, quest))}
    <span class="row">
      <Icon name={pictureOf(table.board, quest.object)} />
      <span class="clip">{spoken(table, quest.words)}</span>
      {#if days !== null}<b>{days > 1 ? game.daysLeft(days) : text.lastDay}</b>{/if}
    </span>
  {:else}
    <span class="row"><Icon name="flag" />{text.guide}</span>
  {/each}
  {#if shown.length < quests.length}<b>{text.more(quests.length - shown.length)}</b>{/if}
</button>

<style>
  button {
    --icon: 1.1rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 1.5rem;
    min-height: 1.5rem;
    padding: 0.1rem 0.5rem;
    background: var(--notice);
    font-size: 0.75rem;
    outline-offset: -3px;
  }

  .row {
    gap: 0.3rem;
    max-width: 100%;
  }

  b {
    white-space: nowrap;
  }

  @container (width >= 40rem) and (height >= 26rem) {
    button {
      --icon: 1.5rem;
      min-height: 2rem;
      font-size: 0.875rem;
    }
  }
</style>
