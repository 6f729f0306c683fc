<!-- @component One square: its group and buildings inside, its price or its owner outside. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import { markOf } from '../../../ui/marks';
  import { deedOf, groupOf, squareName } from '../lookup';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Buildings from './Buildings.svelte';
  import Icon from './Icon.svelte';
  import { cellOf } from './layout';

  const { table, square, onclick }: { table: TycoonTable; square: Square; onclick: () => void } =
    $props();
  const words = text.board;

  const { board, view } = $derived(table);
  const space = $derived(board.squares[square]);
  const cell = $derived(cellOf(square, board.squares.length));
  const name = $derived(squareName(board, square));
  const group = $derived(groupOf(board, square));
  const deed = $derived(deedOf(view, square));
  const cost = $derived(space?.kind === 'tax' ? space.amount : board.titles[square]?.price);
  const inFocus = $derived(square === (view.auction?.square ?? view.players[view.turn]?.at));

  const facts = $derived.by(() => {
    const here = view.players.flatMap(({ at, out }, seat) =>
      at === square && !out ? [table.name(seat)] : [],
    );
    return [
      deed && words.owner(table.name(deed.owner)),
      deed?.level && words.level(deed.level),
      deed?.mortgaged && words.mortgaged,
      here.length && words.visitors(here),
    ].filter((fact) => typeof fact === 'string');
  });
</script>

<button
  class={[cell.side, { corner: cell.corner, mortgaged: deed?.mortgaged, inFocus, street: group }]}
  style:left="{cell.x}%"
  style:top="{cell.y}%"
  style:width="{cell.width}%"
  style:height="{cell.height}%"
  style:--group={group?.colour}
  aria-label={words.square(name, facts)}
  {onclick}
>
  {#if group}<span class="band"><Buildings level={deed?.level ?? 0} /></span>{/if}
  <span class="body"><span class="name">{name}</span><Icon {board} {square} /></span>
  {#if deed}
    {const mark = $derived(markOf(deed.owner))}
    <span class="foot owned" style:background-color={mark.colour}>
      <svg viewBox="0 0 24 24"><path d={mark.path} /></svg>
      {#if !deed.mortgaged}
        <span class="rent">{space?.kind === 'utility' ? '×' : ''}{deed.rent}</span>
      {/if}
    </span>
  {:else if cost !== undefined}
    <span class="foot">{cost}</span>
  {/if}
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
    background-color: color-mix(in srgb, #f0bd4f 34%, var(--tile));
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
    font-weight: 600;
  }

  .corner {
    --icon: 6.6cqw;
    background-color: color-mix(in srgb, var(--accent) 12%, var(--tile));
    font: 1.75cqw var(--display);
  }

  .corner .body {
    justify-content: center;
    padding: 0;
  }

  /* Too small for names: pictures, marks and prices grow to take their place. */
  @container (width < 36rem) {
    button {
      --icon: 5.2cqw;
      --house: 1.95cqw;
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
      flex-basis: 3.4cqw;
    }

    .foot,
    :is(.left, .right) .foot {
      flex-basis: 4.3cqw;
      font-size: 2.5cqw;
    }

    :is(.left, .right) .foot:not(.owned) {
      writing-mode: vertical-rl;
    }

    .owned svg {
      width: 3.1cqw;
    }
  }
</style>
