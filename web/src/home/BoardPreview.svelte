<!-- @component The game's own picture of a board, if it has one. -->
<script lang="ts">
  import { loadPreview, type Preview } from '../games/registry';
  import type { BoardInfo } from '../generated/protocol';
  import { api } from '../net/api';

  const { game, board, label }: { game: string; board: BoardInfo; label: string } = $props();

  let drawn = $state.raw<{ key: string; Picture: Preview; layout: unknown }>();
  /** Apart from `drawn`, so that the effect does not wake itself. */
  let drawnKey: string | undefined;

  const loading = $derived(loadPreview(game));
  const key = $derived(`${game}/${board.id}`);

  // Each fresh list brings a new `board`, and the file behind it may have been edited.
  $effect(() => {
    const [wanted, { id, shipped }] = [key, board];
    if (!loading || (shipped && drawnKey === wanted)) return;
    let stopped = false;
    Promise.all([loading, api.gameBoard(game, id)]).then(
      ([Picture, layout]) => {
        if (stopped) return;
        drawnKey = wanted;
        drawn = { key: wanted, Picture, layout };
      },
      // The form works without a picture, and the next list brings another try.
      () => undefined,
    );
    return () => (stopped = true);
  });
</script>

{#if loading}
  <div class="frame" role="img" aria-label={label} aria-busy={drawn?.key !== key}>
    {#if drawn?.key === key}<drawn.Picture board={drawn.layout} />{/if}
  </div>
{/if}

<style>
  /* Its height is fixed, so that the form stays still while boards come and go. */
  .frame {
    display: flex;
    justify-content: center;
    height: 15rem;
    padding: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--well);
  }

  .frame > :global(*) {
    width: 100%;
    height: 100%;
  }
</style>
