<!-- @component How a square looks: its group and buildings inside, its price or its owner outside. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Deed, Square } from '../../../generated/tycoon';
  import { markOf } from '../../../ui/marks';
  import { squareName } from '../lookup';
  import type { Layout } from '../shapes';
  import Buildings from './Buildings.svelte';
  import Icon from './Icon.svelte';
  import { cellOf } from './layout';

  interface Props extends HTMLButtonAttributes {
    board: Layout;
    square: Square;
    /** All that it shows, in words. */
    label: string;
    /** A street's. */
    colour: string | undefined;
    /** Its rent if it has an owner, and otherwise its cost. */
    figure: string | number | undefined;
    inFocus: boolean;
    deed?: Deed;
    buildable?: boolean;
    changing?: boolean;
  }

  const {
    board,
    square,
    label,
    colour,
    figure,
    inFocus,
    deed,
    buildable,
    changing,
    children,
    ...rest
  }: Props = $props();

  const cell = $derived(cellOf(square, board.squares.length));
</script>

<button
  class={[
    cell.side,
    { corner: cell.corner, mortgaged: deed?.mortgaged, inFocus, street: colour, changing },
  ]}
  style:left="{cell.x}%"
  style:top="{cell.y}%"
  style:width="{cell.width}%"
  style:height="{cell.height}%"
  style:--group={colour}
  {...rest}
>
  <span class="unseen">{label}</span>
  {#if colour}<span aria-hidden="true" class="band">
      <Buildings level={deed?.level ?? 0} />{#if buildable}<span class="plus"></span>{/if}
    </span>{/if}
  <span aria-hidden="true" class="body">
    <span class="name">{squareName(board, square)}</span><Icon {board} {square} />
  </span>
  {#if deed}
    {const mark = $derived(markOf(deed.owner))}
    <span aria-hidden="true" class="foot owned" style:background-color={mark.colour}>
      <svg viewBox="0 0 24 24"><path d={mark.path} /></svg>
      {#if !deed.mortgaged}
        <span class="rent">{figure}</span>
      {/if}
    </span>
  {:else if figure !== undefined}
    <span aria-hidden="true" class="foot">{figure}</span>
  {/if}
  {@render children?.()}
</button>

<style>
  button {
    --house: 1.8cqw;
    --icon: 3.4cqw;
    --across: row;
    position: absolute;
    display: flex;
    overflow: hidden;
    background-color: var(--tile);
    box-shadow: inset 0 0 0 0.5px var(--grout);
    font-size: 1.26cqw;
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .street {
    background-color: color-mix(in srgb, var(--group) 12%, var(--tile));
  }

  .bottom {
    flex-direction: column;
  }
  .top {
    flex-direction: column-reverse;
  }
  .left {
    flex-direction: row-reverse;
  }
  .left,
  .right {
    --across: column;
  }

  button:hover,
  .inFocus {
    --soft: var(--ink);
    background-color: color-mix(in srgb, #f0bd4f 34%, var(--tile));
  }

  .inFocus::after {
    position: absolute;
    inset: 0;
    border: max(0.3cqw, 1.5px) solid var(--ink);
    content: '';
  }

  .changing :is(.owned, .band > :global(*)) {
    animation: appear var(--beat) ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 2.6;
    }
  }

  /* Room for a building that the viewer may add now. */
  .plus {
    flex: 0 1 auto;
    width: max(1.4cqw, 7px);
    aspect-ratio: 1;
    margin: 0.1cqw;
    background:
      linear-gradient(#fff 0 0) center / 100% 30% no-repeat,
      linear-gradient(#fff 0 0) center / 30% 100% no-repeat;
    filter: drop-shadow(0 0 0.5px #000);
  }

  /* A custom board's names may be far too long. */
  .name {
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
  }

  .name:lang(zh) {
    font-size: 1.2em;
    line-height: 1.15;
  }

  button:focus-visible {
    z-index: 1;
    outline-offset: -3px;
  }

  .mortgaged {
    background-image: repeating-linear-gradient(
      -45deg,
      transparent 0 0.7cqw,
      color-mix(in srgb, var(--ink) 26%, transparent) 0 1.05cqw
    );
  }

  .mortgaged .band {
    opacity: 0.35;
  }

  .band,
  .foot {
    display: flex;
    flex: 0 0 2.7cqw;
    flex-direction: var(--across);
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .band {
    background: var(--group);
  }

  .foot {
    flex-basis: 3cqw;
    gap: 0.2cqw;
    color: var(--soft);
    font-size: 1.2cqw;
    font-weight: 600;
  }

  :is(.left, .right) .foot {
    flex-basis: 3.7cqw;
  }

  /* A rounded tag, so that an owner's colour is not taken for a group's. */
  .owned {
    border: 0.3cqw solid transparent;
    border-radius: 1.3cqw;
    background-clip: padding-box;
    color: #fff;
  }

  .owned svg {
    width: 1.8cqw;
    fill: currentColor;
    fill-rule: evenodd;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 0.5cqw;
    min-width: 0;
    min-height: 0;
    padding-top: 0.5cqw;
    overflow: hidden;
    font-weight: 600;
  }

  .corner {
    --icon: 6.6cqw;
    background-color: color-mix(in srgb, var(--accent) 12%, var(--tile));
    font: 1.75cqw var(--display);
  }

  .corner.street {
    font-size: 1.26cqw;
  }

  .corner .body {
    justify-content: center;
    padding: 0;
  }

  /* Too small for names: pictures, marks and prices grow to take their place. */
  @container (width < 36rem) {
    button {
      --icon: 5.2cqw;
      --house: 3.3cqw;
      --hotel: 1.35;
      --houses: none;
      --count: block;
    }

    .corner {
      --icon: 8.5cqw;
    }

    .name,
    .rent {
      display: none;
    }

    .body {
      justify-content: center;
      padding: 0;
    }

    .band {
      flex-basis: 3.8cqw;
    }

    .foot,
    :is(.left, .right) .foot {
      flex-basis: 4.3cqw;
      font-size: clamp(2.5cqw, 0.45rem, 3.2cqw);
      letter-spacing: -0.03em;
    }

    :is(.left, .right) .foot:not(.owned) {
      writing-mode: vertical-rl;
    }

    .owned svg {
      width: 3.1cqw;
    }
  }
</style>
