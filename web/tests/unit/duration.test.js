import { expect, test } from 'vitest';
import { duration } from '../../src/match/duration';

test.each([
  [-5, '0:00'],
  [0.001, '0:01'],
  [59.5, '1:00'],
  [3599, '59:59'],
  [3600, '1 h'],
  [86_399, '23 h 59 min'],
  [86_400, '1 d'],
  [30 * 86_400 - 1, '29 d 23 h'],
])('%d seconds read as %s', (seconds, words) => expect(duration(seconds * 1000)).toBe(words));
