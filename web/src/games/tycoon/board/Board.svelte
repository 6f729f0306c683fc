<!-- @component The board. It is one tab stop, within which the arrow keys move. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import './board.css';
  import Centre from './Centre.svelte';
  import { squareAfter } from './layout';
  import Money from './Money.svelte';
  import Space from './Space.svelte';
  import Tokens from './Tokens.svelte';

  const { table, stage, open }: { table: TycoonTable; stage: Stage; open: Open } = $props();
  const id = $props.id();

  const squares = $derived(table.board.squares.length);
  const home = $derived(table.view.players[table.seat ?? table.view.turn]?.at ?? 0);
  let focused = $state<Square | null>(null);
  let section: HTMLElement;

  function steer(key: KeyboardEvent, from: Square) {
    if (key.altKey || key.ctrlKey || key.metaKey) return;
    const to = key.key === 'Home' ? home : squareAfter(key.key, from, squares);
    if (to === undefined) return;
    key.preventDefault();
    section.querySelectorAll('button')[to]?.focus();
  }
</script>

<section
  class="tycoon-board"
  aria-label={text.board.label}
  aria-describedby={id}
  style:--beat="{stage.beat.ms}ms"
  bind:this={section}
>
  <p {id} hidden>{text.board.keys}</p>
  <Centre {table} {stage} />
  {#each { length: squares }, square (square)}
    <Space
      {table}
      {stage}
      {square}
      tabindex={square === (focused ?? home) ? 0 : -1}
      onclick={() => open({ kind: 'deed', square })}
      onkeydown={(key) => steer(key, square)}
      onfocus={() => (focused = square)}
      onblur={() => (focused = null)}
    />
  {/each}
  <Tokens beat={stage.beat} me={table.seat} {squares} />
  <Money beat={stage.beat} {squares} />
</section>
