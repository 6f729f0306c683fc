<!-- @component A grid of cells, as large as the screen allows. A very wide one scrolls. -->
<script lang="ts">
  import { text } from '../text';
  import type { Play } from './play.svelte';
  import Place from './Place.svelte';
  import type { Piece } from './piece';

  const { play, rows, title }: { play: Play; rows: Piece[][]; title?: string } = $props();
  const id = $props.id();

  /** More columns than this are too small to press on a phone. */
  const FITTING = 11;

  const columns = $derived(rows.reduce((most, row) => Math.max(most, row.length), 1));
  const wide = $derived(columns > FITTING);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class={{ wide }} tabindex={wide ? 0 : undefined}>
  <div
    class="board"
    role="table"
    aria-label={title ?? text.grid}
    style:--columns={columns}
    style:--rows={rows.length || 1}
  >
    {#each rows.filter((it) => it.length) as row, y (y)}
      <div role="row">
        {#each row as piece, x (x)}
          <div role="cell"><Place {play} {piece} look="cell" where="{id} {x} {y}" /></div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .board {
    --tile: #00000045;
    --on-tile: #fff;
    --relief: inset 0 2px 4px #0006;
    --gap: clamp(2px, 5cqw / var(--columns), 6px);
    display: grid;
    gap: var(--gap);
    width: min(
      100%,
      var(--columns) * clamp(2.4rem, (var(--room) * 0.94 - 4.5rem) / var(--rows), 6rem)
    );
    margin-inline: auto;
    padding: calc(var(--gap) + 2px);
    border-radius: 0.8rem;
    background: #ffffff17;
    box-shadow:
      inset 0 1px #ffffff30,
      0 3px 8px #0005;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
  }

  .wide {
    overflow-x: auto;
  }

  .wide .board {
    min-width: calc(var(--columns) * 1.75rem);
  }
</style>
