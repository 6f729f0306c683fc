<!-- @component A seat's line, which has a pattern as well as a colour. -->
<script lang="ts">
  import { markOf } from '../../ui/marks';

  const { seat, d, faint = false }: { seat: number; d: string; faint?: boolean } = $props();

  const DASHES = ['none', '8 4', '1 4', '10 4 1 4', '4 4', '16 4', '7 4 1 4 1 4', '1 4 1 8'];
</script>

<path
  {d}
  class={{ faint }}
  stroke-dasharray={DASHES[seat % DASHES.length]}
  style:--seat={markOf(seat).colour}
/>

<style>
  path {
    fill: none;
    stroke: var(--seat);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  .faint {
    opacity: 0.15;
  }

  @media (prefers-color-scheme: dark) {
    path {
      stroke: color-mix(in oklab, var(--seat) 68%, white);
    }
  }
</style>
