<!-- @component The viewer's quests, what each of the map's scripted objects does, and the others' quests. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { squareName } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text as game } from '../text';
  import ObjectEntry from './ObjectEntry.svelte';
  import { hasNews, type Numbered, objectsOf, questsOf, squaresOf } from './objects';
  import QuestList from './QuestList.svelte';
  import { text } from './text';

  interface Props {
    table: IsleTable;
    /** Asks for these squares to be shown on the map. */
    onshow: (squares: Square[]) => void;
    onclose: () => void;
  }

  const { table, onshow, onclose }: Props = $props();

  const { board, view, seat } = $derived(table);
  const listed = $derived(
    (['character', 'square', 'street'] as const).flatMap((host) =>
      objectsOf(board).filter(
        (it) => it.host === host && (host === 'character' || hasNews(view, it)),
      ),
    ),
  );

  function whereabouts({ host, number }: Numbered): string | undefined {
    if (host !== 'character') return undefined;
    const [square] = squaresOf(board, view, number);
    return square === undefined ? game.calendar.away : game.calendar.at(squareName(board, square));
  }
</script>

<Dialog title={text.guide} {onclose}>
  {#if seat !== null && questsOf(view, seat).length}
    <QuestList {table} {seat} heading={text.yours} {onshow} />
    <hr />
  {/if}
  {#each listed as object (object.number)}
    <ObjectEntry {table} {view} number={object.number} note={whereabouts(object)} />
  {/each}
  {#each view.players.keys() as other (other)}
    {#if other !== seat}
      <QuestList
        {table}
        seat={other}
        heading={game.prompt.labelled(text.quests, table.name(other))}
      />
    {/if}
  {/each}
</Dialog>

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
