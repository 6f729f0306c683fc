import { SIDES, type Throw } from './audit';

export interface Count {
  value: number;
  seen: number;
  expected: number;
}

function tally(results: number[], lowest: number, chances: number[]): Count[] {
  if (!results.length) return [];
  return chances.map((chance, nth) => ({
    value: lowest + nth,
    seen: results.filter((it) => it === lowest + nth).length,
    expected: chance * results.length,
  }));
}

export function faces(throws: readonly Throw[]): Count[] {
  const results = throws.flatMap(({ dice }) => dice);
  return tally(results, 1, Array<number>(SIDES).fill(1 / SIDES));
}

/** The totals of those throws that had two dice. */
export function totals(throws: readonly Throw[]): Count[] {
  const pairs = throws.filter(({ dice }) => dice.length === 2);
  const results = pairs.map(({ dice }) => dice.reduce((a, b) => a + b));
  const ways = Array.from({ length: 2 * SIDES - 1 }, (_, it) => SIDES - Math.abs(it + 1 - SIDES));
  const chances = ways.map((it) => it / SIDES ** 2);
  return tally(results, 2, chances);
}
