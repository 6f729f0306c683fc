<!-- @component The grid. It is one tab stop, within which arrows and digits choose a column. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { play } from '../../ui/sound.svelte';
  import Token from '../../ui/Token.svelte';
  import { allows } from '../asks';
  import type { Table } from '../table';
  import type { Four } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<Four> } = $props();

  const ROWS = [5, 4, 3, 2, 1, 0];
  const { columns, line } = $derived(table.view);
  const latest = $derived(table.events.findLast((event) => event.type !== 'resigned'));
  const last = $derived(latest?.type === 'dropped' ? latest : undefined);
  const told = $derived(table.events.length);
  const ends = $derived(line.toSorted(([a, b], [c, d]) => a - c || b - d));

  let chosen = $state(3);
  let buttons = $state<HTMLButtonElement[]>([]);
  /** Only a disc that has just been played falls: not on opening the page, nor after a leap. */
  let falling = $state(false);
  let seen = untrack(() => told);

  $effect.pre(() => {
    const fresh = told === seen + 1 && untrack(() => table.events.at(-1)) === untrack(() => last);
    falling = fresh;
    seen = told;
    if (fresh && !document.hidden) play('drop');
  });

  function steer(key: KeyboardEvent) {
    if (key.altKey || key.ctrlKey || key.metaKey) return;
    const moves = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      Home: 0,
      End: buttons.length - 1,
    };
    const button =
      buttons[/^\d$/.test(key.key) ? Number(key.key) - 1 : moves[key.key as keyof typeof moves]];
    if (!button) return;
    key.preventDefault();
    button.focus();
  }
</script>

<section class={['grid', { won: line.length > 0, falling }]} aria-label={text.grid}>
  {#each columns as discs, column (column)}
    {const drop = $derived({ type: 'drop', column } as const)}
    {const open = $derived(!table.busy && allows(table.ask, drop))}
    <button
      aria-label={text.column(
        column + 1,
        discs.map((seat) => table.name(seat)),
      )}
      aria-disabled={!open}
      tabindex={column === chosen ? 0 : -1}
      data-main-action={column === chosen && table.ask ? '' : undefined}
      data-meaning="column {column}"
      onclick={() => open && table.act(drop)}
      onkeydown={steer}
      onfocus={() => (chosen = column)}
      bind:this={buttons[column]}
    >
      {#each ROWS as row (row)}
        {const seat = $derived(discs[row])}
        <span class="hole">
          {#if seat !== undefined}
            <span
              class={[
                'disc',
                {
                  last: last?.column === column && last.row === row,
                  winning: line.some(([x, y]) => x === column && y === row),
                },
              ]}
              style:--fall={ROWS.length - row}
            >
              <Token {seat} />
            </span>
          {:else if open && row === discs.length && table.seat !== null}
            <span class="disc ghost"><Token seat={table.seat} /></span>
          {/if}
        </span>
      {/each}
    </button>
  {/each}
  {#if line.length}
    <svg
      viewBox="-0.5 -0.5 {columns.length} {ROWS.length}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline pathLength="1" points={ends.map(([x, y]) => `${x},${ROWS[y]}`).join(' ')} />
    </svg>
  {/if}
</section>

<style>
  .grid {
    --token: 100%;
    --width: min(100cqw, 115cqh, 56rem);
    position: relative;
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    place-self: center;
    width: var(--width);
    padding: calc(var(--width) * 0.02);
    overflow: hidden;
    border-radius: 1.25rem;
    background: color-mix(in srgb, #d6a55a 72%, var(--page));
    box-shadow:
      inset 0 -6px #0002,
      var(--shadow);
  }

  button {
    display: grid;
    border-radius: 0.75rem;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  .hole {
    position: relative;
    display: block;
    aspect-ratio: 1;
    margin: 7%;
    border-radius: 50%;
    background: var(--page);
    box-shadow: inset 0 3px 4px #0004;
  }

  .ghost {
    opacity: 0;
  }

  button:focus-visible .ghost {
    opacity: 0.45;
  }

  @media (hover: hover) {
    button:hover .ghost {
      opacity: 0.45;
    }
  }

  .disc {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }

  .falling .last {
    z-index: 1;
    animation: fall 0.5s;
  }

  svg {
    position: absolute;
    z-index: 2;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 2%;
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    stroke-width: 0.09;
  }

  .falling polyline {
    animation: strike 0.4s 0.5s backwards;
  }

  .last,
  .winning {
    outline: 3px solid var(--ink);
  }

  .won .disc:not(.winning) {
    opacity: 0.45;
    transition: opacity 0.3s 0.5s;
  }

  @keyframes strike {
    from {
      stroke-dashoffset: 1.1;
    }
  }

  @keyframes fall {
    from {
      translate: 0 calc(var(--fall) * -116%);
      animation-timing-function: ease-in;
    }
    65% {
      translate: 0 0;
      animation-timing-function: ease-out;
    }
    82% {
      translate: 0 -16%;
      animation-timing-function: ease-in;
    }
  }
</style>
