import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Digest } from '../../src/match/digest';

let spoken, digest;

beforeEach(() => {
  vi.useFakeTimers();
  spoken = [];
  digest = new Digest(
    (sentences) => spoken.push(sentences),
    (count) => `+${count}`,
  );
});
afterEach(() => vi.useRealTimers());

test('a flood becomes a few short announcements that account for every line', () => {
  for (let line = 1; line <= 1000; line++) {
    digest.add([`line ${line}`]);
    vi.advanceTimersByTime(10);
  }
  vi.runAllTimers();
  expect(spoken.map((it) => it.length)).toEqual([7, 7, 7, 7, 7]);
  expect(spoken.reduce((sum, [skipped]) => sum + Number(skipped) + 6, 0)).toBe(1000);
  expect(spoken.at(-1).at(-1)).toBe('line 1000');
});

test('a turn comes after its news and does not wait, unless it is taken back', () => {
  digest.add(['first']);
  vi.advanceTimersByTime(200);
  digest.add(['second']);
  digest.turn('your move');
  vi.advanceTimersByTime(200);
  digest.turn('too late');
  digest.turn(null);
  vi.runAllTimers();
  expect(spoken).toEqual([['first'], ['second', 'your move']]);
});
