<!-- @component The patterns that shapes use. They are light and shade alone, so they suit any fill. -->
<script lang="ts">
  import type { Shape } from './shapes';

  /** `across` is the board's size, to which the grain is scaled. */
  const { id, shapes, across }: { id: string; shapes: Shape[]; across: number } = $props();

  const used = $derived(new Set(shapes.map((it) => it.texture)));
  const tile = (size: number, share: number) => ({
    width: size,
    height: size,
    patternUnits: 'userSpaceOnUse',
    patternTransform: `scale(${(across * share) / size})`,
  });

  /** Evenly spread numbers from 0 to 1 that are always the same. */
  const spread = (nth: number, by: number) => (nth * nth * by + nth * 0.618) % 1;

  const GRAIN = Array.from({ length: 70 }, (_, nth) => {
    const [y, bend] = [
      (nth + spread(nth, 0.317)) * 1.42,
      5 * Math.sin(nth / 7) + spread(nth, 0.73),
    ];
    return {
      d: `M0 ${y}c18 ${bend} 30 ${bend} 50 0s32 ${-bend} 50 0`,
      stroke: nth % 4 ? '#3a1c00' : '#fff',
      'stroke-width': 0.15 + spread(nth, 0.123) * 0.75,
      opacity: 0.03 + spread(nth, 0.541) * 0.09,
    };
  });
  const specks = (by: number) =>
    Array.from(
      { length: 160 },
      (_, nth) =>
        `M${spread(nth, by) * 40} ${spread(nth, by * 1.91) * 40}l${spread(nth, 0.37) - 0.5} .6`,
    ).join('');
</script>

<defs>
  {#if used.has('wood')}
    <pattern id="{id}-wood" {...tile(100, 0.8)}>
      {#each GRAIN as line, nth (nth)}<path {...line} fill="none" />{/each}
    </pattern>
  {/if}
  {#if used.has('felt')}
    <pattern id="{id}-felt" {...tile(40, 0.09)}>
      <path d={specks(0.2137)} stroke="#000" stroke-width="0.7" opacity="0.1" />
      <path d={specks(0.4711)} stroke="#fff" stroke-width="0.6" opacity="0.06" />
    </pattern>
  {/if}
  {#if used.has('water')}
    <pattern id="{id}-water" {...tile(40, 0.17)}>
      <path
        d="M3 9q3 3 6 0q3 3 6 0M23 29q3 3 6 0q3 3 6 0M28 13q2 2 4 0M8 31q2 2 4 0"
        fill="none"
        stroke="#fff"
        stroke-width="0.7"
        opacity="0.25"
      />
    </pattern>
  {/if}
</defs>
