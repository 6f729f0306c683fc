<!-- @component Plots with their owners, levels and tolls. Each opens its own sheet. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import Token from '../../../ui/Token.svelte';
  import { squareName } from '../facts';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';

  interface Props {
    table: IsleTable;
    squares: Square[];
    current?: Square;
    open: Open;
  }

  const { table, squares, current, open }: Props = $props();
  const { board, view } = $derived(table);
</script>

<ul>
  {#each squares as square (square)}
    {const owner = $derived(view.plots[square]?.owner ?? null)}
    <li>
      <button
        class="row"
        aria-current={square === current}
        onclick={() => open({ kind: 'square', square })}
      >
        {#if owner === null}
          <span class="free"></span>
        {:else}
          <Token seat={owner} /><span class="unseen">{text.square.owner(table.name(owner))}</span>
        {/if}
        <span class="grow">{squareName(board, square)}</span>
        <span>{text.level(view.plots[square]?.level ?? 0)}</span>
        <b>
          {owner === null
            ? text.square.price(view.prices[square] ?? 0)
            : text.square.toll(view.tolls[square] ?? 0)}
        </b>
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    --token: 1.4rem;
    width: 100%;
    min-height: 2.25rem;
    padding: 0 0.5rem;
    border-radius: 0.4rem;
    font-size: 0.875rem;
    text-align: left;
  }

  button:hover,
  [aria-current='true'] {
    background: var(--well);
  }

  .free {
    width: var(--token);
    height: var(--token);
    border: 1px dashed var(--soft);
    border-radius: 50%;
  }

  b {
    min-width: 5.5em;
    text-align: right;
  }
</style>
