<!-- @component A game's board, beside or above its panels. The last panel is the checks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Segments from '../ui/Segments.svelte';
  import Checks from './Checks.svelte';
  import type { Locate } from './remarks';
  import { useSession } from './session.svelte';
  import { words } from './text';

  interface Props {
    /** The first is open at the start. */
    tabs: Record<string, string>;
    locate: Locate;
    board: Snippet;
    panel: Snippet<[tab: string | undefined]>;
  }

  const { tabs, locate, board, panel }: Props = $props();
  const session = useSession();

  const labels = $derived<Record<string, string>>({ ...tabs, check: words.check });
  const tab = $derived(session.tab && session.tab in labels ? session.tab : Object.keys(tabs)[0]);
</script>

<div class="frame">
  <div class="board">{@render board()}</div>
  <div class="card stack">
    <div class="panels">
      <Segments
        legend={words.panels}
        bare
        {labels}
        value={tab}
        onpick={(it) => (session.tab = it)}
      />
    </div>
    <div class="stack" data-panel>
      {#if tab !== 'check'}{@render panel(tab)}{/if}
      <!-- It stays mounted, so that a trial and its report outlast a look at another panel. -->
      <div hidden={tab !== 'check'}><Checks {locate} isShown={tab === 'check'} /></div>
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }

  .card {
    padding: 0.6rem;
  }

  .panels {
    container-type: inline-size;
  }

  .panels :global(label) {
    padding: 0 0.15rem;
    font-size: 0.875rem;
  }

  @container (width < 20rem) {
    .panels :global(label) {
      font-size: 0.75rem;
    }
  }

  @container editor (width >= 40rem) {
    .frame {
      grid-template-columns: minmax(0, 1fr) clamp(20rem, 32%, 26rem);
      gap: 1rem;
    }

    .board {
      position: sticky;
      top: var(--toolbar);
    }

    .card {
      padding: 1rem;
    }
  }
</style>
