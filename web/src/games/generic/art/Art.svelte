<!-- @component A standard piece. It fills its parent, which is `tallness` times as high as wide. -->
<script lang="ts">
  import { markOf } from '../../../ui/marks';
  import type { Face } from './face';
  import { nameOf } from './names';
  import { fillOf, inkOn } from './paint';

  const { face }: { face: Face } = $props();
  const colour = $derived(
    face.colour ?? (face.seat === undefined ? 'white' : markOf(face.seat).colour),
  );
</script>

<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  <rect
    x="4"
    y="4"
    width="92"
    height="92"
    rx={face.kind === 'card' ? 8 : 46}
    fill={fillOf(colour)}
    stroke="#0008"
  />
  <text x="50" y="58" font-size="22" text-anchor="middle" fill={inkOn(colour)}>
    {nameOf(face).slice(-8)}
  </text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
