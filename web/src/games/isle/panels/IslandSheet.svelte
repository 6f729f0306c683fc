<!-- @component The calendar in words, and where every spirit and wanderer is. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { effectOf, squareName } from '../facts';
  import { lastDraw } from '../sentences';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Entry from './Entry.svelte';

  const { table, onclose }: { table: IsleTable; onclose: () => void } = $props();
  const words = text.calendar;

  const { board, view } = $derived(table);
  const draw = $derived(lastDraw(table));
  const place = (square: Square | null) =>
    square === null ? words.away : words.at(squareName(board, square));
</script>

<Dialog title={words.title} {onclose}>
  <Entry piece={view.weather}>{effectOf(board, view.weather)}</Entry>
  <p>{words.index(view.index)} {words.payday(view.payday, view.pot)}</p>
  {#if draw}<p class="hint">{words.lastTime} {draw}</p>{/if}
  <h3>{text.groups.spirits}</h3>
  {#each view.spirits as { spirit, square, host, turns } (spirit)}
    <Entry
      piece={spirit}
      note={host === null ? place(square) : words.riding(table.name(host), turns)}
    >
      {effectOf(board, spirit, view)}
    </Entry>
  {/each}
  <h3>{text.groups.wanderers}</h3>
  {#each view.wanderers as { wanderer, square } (wanderer)}
    <Entry piece={wanderer} note={place(square)}>
      {effectOf(board, wanderer)}
      {#if wanderer === 'thief' && view.loot}{words.loot(view.loot)}{/if}
    </Entry>
  {/each}
</Dialog>
