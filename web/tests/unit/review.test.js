import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { spread, ticks, trace } from '../../src/review/chart/scale';
import { audit, diceOf } from '../../src/review/dice/audit';

// The seed and the rolls that the engine's tests freeze.
const seed = 'e714de16c91c145a4aa6d84202a66ffc52f2f6e9b517b01de5f593ac1caf0197';
const bytes = Buffer.from(seed, 'hex');
const sha256 = createHash('sha256').update(bytes).digest('hex');
const throws = (...all) => all.map((dice, seq) => ({ seq, dice }));

test('the dice are those of the engine', () => {
  const dice = diceOf(bytes);
  const rolled = Array.from({ length: 1000 }, () => dice.next().value);
  expect(rolled.slice(0, 12)).toEqual([5, 3, 4, 6, 3, 2, 2, 5, 2, 3, 1, 1]);
  expect(rolled.slice(994)).toEqual([6, 1, 3, 4, 6, 1]);
});

test('set dice come first and use no words, even if they end within a throw', () => {
  const record = { seed, practice: { dice: [1, 8, 6] } };
  const found = audit(record, { sha256, practice: true }, throws([1, 2], [6, 5], [3, 4]));
  expect(found).toMatchObject({ committed: true, set: 3, wrong: [], random: [{ seq: 2 }] });
});

test('dice cannot be called set after the event', () => {
  const record = { seed, practice: { dice: [6, 6] } };
  const { wrong } = audit(record, { sha256, practice: false }, throws([6, 6]));
  expect(wrong).toEqual([{ seq: 0, dice: [6, 6], expected: [5, 3] }]);
});

test.each(['', 'zz', seed.slice(2), undefined])('the seed %j fits no commitment', (bad) => {
  expect(audit({ seed: bad }, { sha256 }, throws([5, 3])).committed).toBe(false);
});

test('an axis covers its values in round steps, and is never flat', () => {
  expect(ticks(0, 4100, 5)).toEqual([0, 1000, 2000, 3000, 4000, 5000]);
  expect(ticks(-3, 4, 4)).toEqual([-4, -2, 0, 2, 4]);
  expect(ticks(0, 0, 5)).toEqual([0, 1]);
});

test('labels part, and stay above the axis', () => {
  expect(spread([100, 20, 100, 22], 10, 100)).toEqual([90, 20, 100, 30]);
});

test('a line keeps both ends of a level stretch', () => {
  expect(trace([1, 1, 1, 2], Number, Number)).toBe('M0.0 1.0L2.0 1.0L3.0 2.0');
});
