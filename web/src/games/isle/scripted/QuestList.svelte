<!-- @component A seat's open quests, under a heading. It is empty if there are none. -->
<script lang="ts">
  import type { Seat } from '../../../generated/isle';
  import { targetName } from '../facts';
  import Entry from '../panels/Entry.svelte';
  import type { IsleTable } from '../shapes';
  import { text as game } from '../text';
  import { daysLeft, objectName, pictureOf, questsOf, spoken } from './objects';
  import { text } from './text';

  const { table, seat, heading }: { table: IsleTable; seat: Seat; heading: string } = $props();

  const { board, view } = $derived(table);
  const quests = $derived(questsOf(view, seat));
</script>

{#if quests.length}<h3>{heading}</h3>{/if}
{#each quests as quest, nth (nth)}
  {const { object, words, goal } = $derived(quest)}
  {const days = $derived(daysLeft(view, quest))}
  <Entry
    piece={pictureOf(board, object)}
    name={objectName(board, object)}
    note={days === null ? undefined : game.daysLeft(days)}
  >
    {spoken(table, words)}<br />
    {text.goal('object' in goal ? objectName(board, goal.object) : targetName(table, goal))}
  </Entry>
{/each}
