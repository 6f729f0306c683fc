/** Round values, `about` steps apart, from at most `low` to at least `high`. All are whole. */
export function ticks(low: number, high: number, about: number): number[] {
  const rough = Math.max(1, (high - low) / about);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((it) => it * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, nth) => (first + nth) * step);
}

/** Moves labels as little as it takes to keep them `gap` apart and no greater than `limit`. */
export function spread(wanted: readonly number[], gap: number, limit: number): number[] {
  const labels = wanted.map((at) => ({ at }));
  const ordered = labels.toSorted((a, b) => a.at - b.at);
  let edge = -Infinity;
  for (const label of ordered) edge = label.at = Math.max(label.at, edge + gap);
  edge = limit + gap;
  for (const label of ordered.reverse()) edge = label.at = Math.min(label.at, edge - gap);
  return labels.map(({ at }) => at);
}

/** A path through `values` that names only the points at which it turns. */
export function trace(
  values: readonly number[],
  x: (index: number) => number,
  y: (value: number) => number,
): string {
  const corners = values.flatMap((value, at) =>
    value === values[at - 1] && value === values[at + 1]
      ? []
      : `${x(at).toFixed(1)} ${y(value).toFixed(1)}`,
  );
  return `M${corners.join('L')}`;
}
