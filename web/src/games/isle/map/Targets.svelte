<!--
@component A button over each square. They are one tab stop, within which the arrow keys move: among
the squares that can be picked, if there are any.
-->
<script lang="ts">
  import type { Square, View } from '../../../generated/isle';
  import type { IsleTable } from '../shapes';
  import { boxRound, CELL, centreOf, type Road, squareToward } from './geometry';
  import { DOUBLE_TAP_MS } from './gestures';
  import type { Lens } from './lens.svelte';
  import { describeSquare } from './words';

  interface Props {
    table: IsleTable;
    view: View;
    lens: Lens;
    labels: Map<Square, string>;
    /** The roads that the mover is choosing among. */
    ways: Road[];
    highlights: readonly Square[];
    onpick?: (square: Square) => void;
    oninspect?: (square: Square) => void;
  }

  const { table, view, lens, labels, ways, highlights, onpick, oninspect }: Props = $props();

  const { board } = $derived(table);
  const home = $derived(view.players[table.seat ?? view.turn]?.square ?? 0);
  const reachable = $derived([...(labels.size ? labels : board.squares).keys()]);
  let focused = $state<Square | null>(null);
  const stop = $derived(focused ?? (labels.size ? reachable[0] : home));
  const buttons: HTMLElement[] = $state([]);
  let pending: ReturnType<typeof setTimeout> | undefined;

  function steer(event: KeyboardEvent, from: Square) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const factor = { '+': 1.4, '=': 1.4, '-': 1 / 1.4 }[event.key];
    const to = event.key === 'Home' ? home : squareToward(board, from, event.key, reachable);
    if (factor) lens.zoom(factor);
    else if (event.key === '0') lens.fit();
    else if (to === undefined) return;
    event.preventDefault();
    buttons[to ?? from]?.focus({ preventScroll: true });
    reveal(to ?? from);
  }

  const reveal = (square: Square) => lens.show(boxRound([centreOf(board, square)], CELL), true);

  function focus(button: HTMLElement, square: Square) {
    focused = square;
    if (button.matches(':focus-visible')) reveal(square);
  }

  function press(event: MouseEvent, square: Square) {
    if (labels.has(square)) return onpick?.(square);
    if (event.detail === 0) return oninspect?.(square);
    // It may be the first half of a double tap.
    pending = setTimeout(() => oninspect?.(square), DOUBLE_TAP_MS);
  }

  const forget = () => clearTimeout(pending);
  $effect(() => forget);
</script>

<svelte:window onpointerdown={forget} />

{#each board.squares as { kind }, square (square)}
  {const { x, y } = $derived(centreOf(board, square))}
  {const label = $derived(labels.get(square))}
  {const angle = $derived(ways.find(({ to }) => to === square)?.arrows.at(-1)?.angle)}
  {const about = $derived(describeSquare(table, view, square))}
  <button
    bind:this={buttons[square]}
    class={{
      round: kind !== 'plot',
      lit: highlights.includes(square),
      dim: labels.size && !ways.length && label === undefined,
      way: angle !== undefined,
    }}
    style:translate="{x}px {y}px"
    style:scale={angle === undefined ? undefined : Math.max(1, 0.55 / lens.camera.zoom)}
    data-square={square}
    data-meaning="{label === undefined ? 'inspect' : 'pick'} {square}"
    data-pick={label === undefined ? undefined : ''}
    aria-label={label ?? about}
    title={about}
    tabindex={square === stop ? 0 : -1}
    onclick={(event) => press(event, square)}
    onkeydown={(event) => steer(event, square)}
    onfocus={(event) => focus(event.currentTarget, square)}
    onblur={() => (focused = null)}
  >
    {#if angle !== undefined}
      <svg viewBox="-20 -20 40 40" style:rotate="{angle}deg" aria-hidden="true">
        <path d="M-15-6H0v-9L17 0 0 15V6h-15z" />
      </svg>
    {/if}
  </button>
{/each}

<style>
  button {
    position: absolute;
    top: -42px;
    left: -42px;
    width: 84px;
    height: 88px;
    border-radius: 16px;
    outline-offset: 5px;
    touch-action: inherit;
  }
  .round {
    border-radius: 50%;
  }
  button:hover {
    box-shadow: 0 0 0 4px #fffc;
  }
  button:focus-visible {
    outline: 6px solid #10242c;
    box-shadow: 0 0 0 16px #fff;
  }
  .dim {
    background: #10242c66;
  }
  button.lit {
    box-shadow:
      0 0 0 5px #fff,
      0 0 16px 8px #fffa;
  }
  button[data-pick] {
    box-shadow:
      0 0 0 6px #ffd24a,
      0 0 0 9px #33302e,
      0 0 22px 10px #ffd24a;
  }
  button.lit[data-pick]:not(.way) {
    z-index: 1;
    box-shadow:
      0 0 0 7px #fff,
      0 0 0 14px #c9301c,
      0 0 22px 16px #fff;
  }

  .way {
    z-index: 2;
  }
  svg {
    display: block;
    margin: -24px auto 0;
    width: 62px;
    fill: #ffd24a;
    stroke: #33302e;
    stroke-linejoin: round;
    stroke-width: 2;
    animation: beckon 0.7s ease-in-out infinite alternate;
  }
  @keyframes beckon {
    from {
      transform: translateX(-14px);
    }
  }
</style>
