<script lang="ts">
  import Token from '../../ui/Token.svelte';
  import { allows } from '../asks';
  import type { Table } from '../table';
  import type { Four } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<Four> } = $props();

  const ROWS = [5, 4, 3, 2, 1, 0];
  const { columns, line } = $derived(table.view);
  const last = $derived(table.events.findLast((event) => event.type === 'dropped'));
</script>

<div class={['grid', { won: line.length > 0 }]}>
  {#each columns as discs, column (column)}
    {const drop = $derived({ type: 'drop', column } as const)}
    <button
      aria-label={text.column(
        column + 1,
        discs.map((seat) => table.name(seat)),
      )}
      disabled={table.busy || !allows(table.ask, drop)}
      onclick={() => table.act(drop)}
    >
      {#each ROWS as row (row)}
        {const seat = $derived(discs[row])}
        <span class={['hole', { next: row === discs.length }]}>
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
          {/if}
        </span>
      {/each}
    </button>
  {/each}
</div>

<style>
  .grid {
    --token: 100%;
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    padding: 2%;
    overflow: hidden;
    border-radius: 1.25rem;
    background: color-mix(in srgb, #d6a55a 72%, var(--page));
    box-shadow:
      inset 0 -6px #0002,
      var(--shadow);
  }

  button {
    border-radius: 0.75rem;
  }

  button:disabled {
    cursor: default;
  }

  .hole {
    position: relative;
    display: block;
    aspect-ratio: 1;
    margin: 12% 7%;
    border-radius: 50%;
    background: var(--page);
    box-shadow: inset 0 3px 4px #0004;
  }

  button:enabled:is(:hover, :focus-visible) .next {
    box-shadow: inset 0 0 0 4px var(--accent);
  }

  .disc {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }

  .last {
    animation: fall 0.3s ease-in;
  }

  .last,
  .winning {
    outline: 3px solid var(--ink);
  }

  .won .disc:not(.winning) {
    opacity: 0.45;
  }

  @keyframes fall {
    from {
      translate: 0 calc(var(--fall) * -114%);
    }
  }
</style>
