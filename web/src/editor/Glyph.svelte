<!-- @component The picture on one of the editor's buttons. -->
<script lang="ts" module>
  /** Strokes in a 24 × 24 box. */
  const PICTURES = {
    undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
    redo: 'm15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4',
    left: 'm15 5-7 7 7 7',
    up: 'm5 15 7-7 7 7',
    down: 'm5 9 7 7 7-7',
    right: 'm9 5 7 7-7 7',
    remove: 'M6 6l12 12M18 6 6 18',
    more: 'M4 6h16M4 12h16M4 18h16',
    sound: 'm4 13 5 5L20 7',
    faulty: 'M12 3 2 21h20zM12 10v5M12 18v.1',
    select: 'm5 3 14 9-6.5 1.5L9 20z',
    draw: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
    road: 'M3 12h17M14 6l6 6-6 6',
    paint: 'M4 3h14v6H4zM18 6h3v6H11v3M9.5 15h3v6h-3z',
    erase: 'M9 20 3 14 13 4l8 8-8 8zM8 9l8 8M9 20h12',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PICTURES } = $props();
</script>

<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true"><path d={PICTURES[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
