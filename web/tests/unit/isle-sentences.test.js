import { expect, test } from 'vitest';
import { describe, explain } from '../../src/games/isle/sentences';

const board = {
  squares: [
    { kind: 'chest', street: null },
    { kind: 'plot', street: 0 },
    { kind: 'chest', street: null },
  ],
  streets: [{ name: 'Quay Row', translations: {}, plots: [1] }],
};
const table = { board, seat: 0, seats: [], result: null, name: (seat) => ['Ann', 'Bob'][seat] };

test('a refusal is worded by its key, and an unknown one is left to the page', () => {
  expect(explain({ key: 'no_road', params: { square: 2 } }, table)).toBe(
    'No road leads from here to Chest 2.',
  );
  expect(explain({ key: 'not_that_plot', params: { square: 1 } }, table)).toMatch(/^Quay Row 1 /);
  expect(explain({ key: 'one_card' }, table)).toBe('You may play only one card a turn.');
  expect(explain({ key: 'newer' }, table)).toBeUndefined();
});

test('a walk is told by its throw and its end', () => {
  const events = [
    { type: 'rolled', seat: 1, dice: [3], steps: 2 },
    { type: 'stepped', seat: 1, to: 0 },
    { type: 'stepped', seat: 1, to: 1 },
    { type: 'stopped', seat: 1, square: 1 },
    { type: 'paid', from: 1, to: 0, amount: 1200, reason: 'toll' },
  ];
  expect(events.flatMap((event) => describe(table, event)?.words ?? [])).toEqual([
    'Bob throws 3, for 2 steps.',
    'Bob stops at Quay Row 1.',
    'Bob pays a toll of 1,200 to Ann.',
  ]);
});
