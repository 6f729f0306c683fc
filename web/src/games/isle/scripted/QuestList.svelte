<!-- @component A seat's open quests, under a heading. It is empty if there are none. -->
<script lang="ts">
  import type { Seat, Square } from '../../../generated/isle';
  import Entry from '../panels/Entry.svelte';
  import type { IsleTable } from '../shapes';
  import { text as game } from '../text';
  import { objectName, spoken } from './names';
  import { daysLeft, goalName, goalOf, pictureOf, questsOf } from './objects';
  import { stepsToGo } from './roads';
  import { text } from './text';

  interface Props {
    table: IsleTable;
    seat: Seat;
    heading: string;
    /** With it, each quest has a button that shows its seat and its goal on the map. */
    onshow?: (squares: Square[]) => void;
  }

  const { table, seat, heading, onshow }: Props = $props();

  const { board, view } = $derived(table);
  const quests = $derived(questsOf(view, seat));
</script>

{#if quests.length}<h3>{heading}</h3>{/if}
{#each quests as quest, nth (nth)}
  {const { object, words } = $derived(quest)}
  {const steps = $derived(stepsToGo(board, view, quest))}
  {const days = $derived(daysLeft(view, quest))}
  <Entry
    piece={pictureOf(board, object)}
    name={objectName(board, object)}
    note={days === null ? undefined : game.daysLeft(days)}
  >
    {spoken(table, words)}<br />
    {(steps < Infinity ? text.goal : text.goalAway)(goalName(table, quest), steps)}
  </Entry>
  {#if onshow && steps < Infinity}
    <button
      class="button small"
      onclick={() => onshow([view.players[seat]?.square ?? 0, ...goalOf(board, view, quest)])}
    >
      {text.show(goalName(table, quest))}
    </button>
  {/if}
{/each}
