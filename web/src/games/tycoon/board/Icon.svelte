<!-- @component The picture for a square that is not a street. -->
<script lang="ts">
  import type { Square } from '../../../generated/tycoon';
  import type { Layout } from '../shapes';

  const { board, square }: { board: Layout; square: Square } = $props();

  /** Strokes in a 24 × 24 box. Utilities and decks take turns with theirs. */
  const PICTURES = {
    start: ['M3 21V6h3v2h3V5h6v3h3V6h3v15h-6v-5a3 3 0 0 0-6 0v5zM12 5V1l3 1.5-3 1'],
    railway: [
      'M8 3h8a3 3 0 0 1 3 3v11H5V6a3 3 0 0 1 3-3zM5 10h14M12 3v7M8.5 13.5h.1M15.5 13.5h.1M8 17l-3 5M16 17l3 5M6.5 20h11',
    ],
    utility: [
      'M12 10v12M8 22h8M12 10V1l2 5zM12 10l-8 5 3-4zM12 10l8 5-5-1z',
      'M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13zM9 15a3 3 0 0 0 3 3',
    ],
    card: [
      'M12 1l2.5 8.5L23 12l-8.5 2.5L12 23l-2.5-8.5L1 12l8.5-2.5zM5 5l2 2M19 5l-2 2M5 19l2-2M19 19l-2-2',
      'M2 5h20v14H2zM2 5l10 8 10-8',
    ],
    tax: ['M9 7L7 3h10l-2 4c4 3 6 7 6 10s-3 5-9 5-9-2-9-5 2-7 6-10zM9 7h6M9 15h6'],
    jail: ['M4 22V10a8 8 0 0 1 16 0v12zM8 3v19M12 2v20M16 3v19M4 14h16'],
    go_to_jail: ['M5 11h14v11H5zM8 11V6a4 4 0 0 1 8 0v5M12 15v3'],
    rest: ['M8 16a4.5 4.5 0 0 1-1.5-8.5 5.5 5.5 0 0 1 11 0A4.5 4.5 0 0 1 16 16zM12 11v11M5 22h14'],
    street: [],
  };

  const space = $derived(board.squares[square]);
  const path = $derived.by(() => {
    if (!space) return undefined;
    const nth =
      space.kind === 'card'
        ? board.decks.findIndex(({ id }) => id === space.deck)
        : board.squares.slice(0, square).filter(({ kind }) => kind === space.kind).length;
    return PICTURES[space.kind][nth % PICTURES[space.kind].length];
  });
</script>

{#if path}
  <svg viewBox="0 0 24 24" data-kind={space?.kind} aria-hidden="true"><path d={path} /></svg>
{/if}

<style>
  svg {
    flex: none;
    width: var(--icon, 1.25rem);
    height: var(--icon, 1.25rem);
    fill: color-mix(in srgb, currentColor 16%, transparent);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  [data-kind='card'],
  [data-kind='utility'],
  [data-kind='start'],
  [data-kind='rest'] {
    color: var(--accent);
  }

  [data-kind='tax'],
  [data-kind='go_to_jail'] {
    color: var(--danger);
  }
</style>
