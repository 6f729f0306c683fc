const sorted = (values: number[]) => Float64Array.from(values).sort();

export function percentile(values: number[], share: number): number {
  return sorted(values)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export function median(values: number[]): number | undefined {
  const inOrder = sorted(values);
  const low = inOrder[Math.ceil(values.length / 2) - 1];
  const high = inOrder[Math.floor(values.length / 2)];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
