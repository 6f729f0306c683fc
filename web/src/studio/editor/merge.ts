// Comparing versions of a file, by its lines.

import { diff3Merge, diffIndices } from 'node-diff3';

/** How lines that both sides have changed are settled. */
export type Settlement = 'mine' | 'theirs' | 'both';

/** Each with the end of its line, so that joining them gives the text again. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const ended = (lines: string[]): string => lines.join('').replace(/[^\n]$/, '$&\n');

/** Both sides' changes to `base`. With no settlement, it is null if they touch the same lines. */
export function merge(base: string, mine: string, theirs: string, settlement?: Settlement) {
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  if (!settlement && regions.some(({ conflict }) => conflict)) return null;
  const texts = regions.map(({ ok, conflict }) => {
    if (!conflict) return ok.join('');
    if (settlement !== 'both') return (settlement === 'mine' ? conflict.a : conflict.b).join('');
    return `<<<<<<< here\n${ended(conflict.a)}=======\n${ended(conflict.b)}>>>>>>> on the disk\n`;
  });
  return texts.join('');
}

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Each run of `count` lines that has become another of `otherCount`. */
export function differences(old: string[], next: string[]) {
  // The usual edit is in one place, and the library's comparison is quadratic in lines that repeat.
  let [head, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (head < shorter && old[head] === next[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return diffIndices(middle(old), middle(next)).map(({ buffer1, buffer2 }) => ({
    ...{ from: head + buffer1[0], count: buffer1[1] },
    ...{ other: head + buffer2[0], otherCount: buffer2[1] },
  }));
}

/** The edits that turn `before` into `after`, which leave the lines that are the same alone. */
export function changesBetween(before: string, after: string): Change[] {
  const [old, next] = [linesOf(before), linesOf(after)];
  const starts = [0];
  for (const line of old) starts.push((starts.at(-1) ?? 0) + line.length);
  return differences(old, next).map(({ from, count, other, otherCount }) => ({
    from: starts[from] ?? 0,
    to: starts[from + count] ?? 0,
    insert: next.slice(other, other + otherCount).join(''),
  }));
}

/** Where a line of `before` is in `after`. Lines count from 1. */
export function movedLine(before: string, after: string, line: number): number {
  const start = linesOf(before)
    .slice(0, line - 1)
    .join('').length;
  const breaks = (text: string) => text.split('\n').length - 1;
  const above = changesBetween(before, after).filter(({ to }) => to <= start);
  return above.reduce(
    (at, it) => at + breaks(it.insert) - breaks(before.slice(it.from, it.to)),
    line,
  );
}
