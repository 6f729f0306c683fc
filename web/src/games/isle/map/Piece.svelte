<!-- @component Something that stands on the map, and hops to each new place that it is given. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { apart, between, type Point } from './geometry';

  interface Props extends Point {
    /** How long a move that starts now should take. */
    ms: number;
    /** The bends of the road that such a move follows. */
    via?: Point[];
    front?: boolean;
    children: Snippet;
  }

  const { x, y, ms, via = [], front = false, children }: Props = $props();

  let element: SVGSVGElement;
  let last: Point | undefined;

  $effect(() => {
    const [from, to] = [last, { x, y }];
    last = to;
    if (!from || !apart(from, to) || prefersReducedMotion.current) return;
    untrack(() => {
      const top = between(from, to, 0.5);
      top.y -= Math.min(120, apart(from, to) / 5);
      const way = [from, ...(via.length > 1 ? via : [top]), to];
      element.animate({ translate: way.map((it) => `${it.x}px ${it.y}px`) }, ms || 200);
    });
  });
</script>

<svg bind:this={element} style:translate="{x}px {y}px" class={{ front }} aria-hidden="true">
  {@render children()}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
  }
  .front {
    z-index: 1;
  }
</style>
