<!-- @component A table with a board or a trick, which take all the room that other parts leave. -->
<script lang="ts" module>
  import type { Part } from '../parts/read';

  export const isLarge = (part: Part): boolean => part.kind === 'board' || part.kind === 'trick';
</script>

<script lang="ts">
  import Board from '../board/Board.svelte';
  import Felt from '../parts/Felt.svelte';
  import { keyed } from '../parts/keys';
  import type { Play } from '../parts/play.svelte';
  import Trick from './Trick.svelte';

  const { play, parts }: { play: Play; parts: Part[] } = $props();

  /** Each large part alone, and the small ones between them together. */
  const rows = $derived(
    parts.reduce<[Part, ...Part[]][]>((rows, part) => {
      const row = rows.at(-1);
      if (row && !isLarge(row[0]) && !isLarge(part)) row.push(part);
      else rows.push([part]);
      return rows;
    }, []),
  );
</script>

<div class="stage">
  {#each keyed(rows, ([first]) => (isLarge(first) ? first.kind : '')) as { item: row, key } (key)}
    {const [part] = $derived(row)}
    {#if part.kind === 'board'}
      <div class="large" style:--ratio={part.bounds.width / part.bounds.height}>
        <Board {play} board={part} title={part.title} />
      </div>
    {:else if part.kind === 'trick'}
      <div class="large">
        <Trick {play} cards={part.pieces} held={part.held} title={part.title} />
      </div>
    {:else}
      <Felt {play} parts={row} look="bare" />
    {/if}
  {/each}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.25rem;
    height: 100%;
  }

  /* On a very short screen, such as under the standings, what does not fit is cut off. */
  @container (height < 12rem) {
    .stage {
      overflow: clip;
    }
  }

  .large {
    flex: 0 1 calc(100cqw / var(--ratio, 0.95));
    min-height: min(7rem, 100%);
  }
</style>
