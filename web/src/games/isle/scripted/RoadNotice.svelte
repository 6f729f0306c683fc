<!-- @component What an object on one of a fork's roads says of itself. It opens the object's square. -->
<script lang="ts">
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { objectName, spoken } from './names';
  import { type Numbered, squaresOf } from './objects';
  import { text } from './text';

  interface Props {
    table: IsleTable;
    object: Numbered;
    /** What the road's button is called. */
    way: string;
    open: Open;
  }

  const { table, object, way, open }: Props = $props();

  const { board, view } = $derived(table);
  const words = $derived(view.scripted?.notices[object.number] ?? object.about);
  const [square = 0] = $derived(squaresOf(board, view, object.number));
</script>

<button onclick={() => open({ kind: 'square', square })}>
  <span>
    <b class="link">{text.onRoad(way, objectName(board, object.number))}</b>
    {words && spoken(table, words)}
  </span>
</button>

<style>
  button {
    min-height: 1.5rem;
    font-size: 0.75rem;
    line-height: 1.15;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
