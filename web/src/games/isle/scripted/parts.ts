// All that the table needs only on a map with scripts. See `load.svelte.ts`.

export { default as Asking } from './Asking.svelte';
export { default as Goals } from './Goals.svelte';
export { default as GuideSheet } from './GuideSheet.svelte';
export { default as Marks } from './Marks.svelte';
export { default as ObjectEntry } from './ObjectEntry.svelte';
export { charactersOf, goalsOf, hasNews, objectsOn } from './objects';
export { default as QuestList } from './QuestList.svelte';
export { default as Quests } from './Quests.svelte';
export { default as RoadGoals } from './RoadGoals.svelte';
export { default as RoadNotice } from './RoadNotice.svelte';
export { goalsBy, metFrom } from './roads';
export { default as Rules } from './Rules.svelte';
export { text } from './text';
