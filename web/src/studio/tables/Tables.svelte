<!-- @component Each seat's screen and a spectator's, side by side. -->
<script lang="ts">
  import { getBench } from '../context';
  import SeatScreen from './SeatScreen.svelte';
  import type { Screen } from './sizes';

  const { size }: { size: Screen } = $props();
  const { match } = getBench();

  /** In pixels: the gap between screens, and the heading of each. */
  const [GAP, HEADING] = [10, 30];
  /** Smaller than this, a table cannot be read, and it is better to scroll. */
  const LEAST_SCALE = 0.4;

  let width = $state(0);
  let height = $state(0);

  const seats = $derived(match.branch?.seats ?? 0);
  const viewers = $derived(seats ? [...Array(seats).keys(), null] : []);
  /** The one that a person should move at. */
  const due = $derived(match.position?.waiting.find((seat) => !match.branch?.bots[seat]));

  /** One row as tall as the pane, unless more rows show every screen as large. */
  const layout = $derived.by(() => {
    const fit = (rows: number, columns: number) => {
      const across = (width - GAP * (columns + 1)) / columns / size.width;
      return Math.min(1, across, (height / rows - HEADING - GAP) / size.height);
    };
    let best = { rows: 1, scale: Math.max(LEAST_SCALE, fit(1, 1)) };
    for (const rows of [1, 2]) {
      const scale = fit(rows, Math.ceil(viewers.length / rows));
      if (scale >= Math.max(LEAST_SCALE, 0.8 * fit(1, 1))) best = { rows, scale };
    }
    return best;
  });
</script>

<div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
  <div
    class="screens"
    hidden={!match.position}
    style:gap="0 {GAP}px"
    style:padding="0 {GAP}px"
    style:grid-template-columns="repeat({Math.ceil(viewers.length / layout.rows)}, max-content)"
  >
    {#each viewers as seat (seat)}
      <SeatScreen
        {seat}
        {size}
        scale={layout.scale}
        room={width * height}
        isDue={seat === due && !match.isRunning}
      />
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }

  .screens {
    display: grid;
    width: max-content;
    margin: 0 auto;
  }

  [hidden] {
    display: none;
  }
</style>
