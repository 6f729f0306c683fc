import { expect, test } from 'vitest';
import { fill } from '../../src/games/generic/commands';
import { columnsOf, isBySeat } from '../../src/games/generic/json';
import { describe, humanise, labels } from '../../src/games/generic/words';

const company = { seats: [{}, {}], name: (seat) => ['Ann', 'Bob'][seat], translate() {} };

test.each([
  [0, '0'],
  [false, 'No'],
  ['end_turn', 'End turn'],
  ['e2-E4', 'E2-E4'],
  [[1, 2], '1, 2'],
  [{}, 'Send'],
  [{ bid: 3 }, 'Bid 3'],
  [{ seat: 0 }, 'Ann'],
  [{ seat: 1, n: 2 }, 'Seat Bob, n 2'],
  [{ type: 'constructor' }, 'Constructor'],
  [{ type: 'rob', by_seat: 1, take: { cash: 5, cards: [] } }, 'Rob: by seat Bob, take (cash 5)'],
  [{ seats: [0, 1] }, 'Seats (Ann, Bob)'],
  [{ player: 1, owner: 0, turn: 1, max_seats: 1 }, 'Player 1, owner 0, turn 1, max seats 1'],
])('the command %j is labelled %s', (command, label) => {
  expect(labels(company, command).full).toBe(label);
});

test('keys become words', () => {
  const keys = ['net_worth', 'netWorth', 'give.release_cards'];
  expect(keys.map((key) => humanise(company, key))).toEqual([
    'Net worth',
    'Net worth',
    'Give: release cards',
  ]);
});

test('an event stands beside its seat, if there is such a seat', () => {
  expect(describe(company, { type: 'won', seat: 1 })).toEqual({ seat: 1, words: 'Bob · Won.' });
  expect(describe(company, { type: 'won', seat: 5 })).toEqual({ words: 'Won: seat 5.' });
});

test.each([
  [{ type: 'a' }, 'give.cash', { type: 'a', give: { cash: 9 } }],
  [{ at: [1, 2] }, 'at.1', { at: [1, 9] }],
  [3, '', 9],
])('a form for %j is filled at "%s", and is itself unchanged', (command, path, filled) => {
  const form = { command: structuredClone(command), fields: [{ path }] };
  expect([fill(form, () => 9), form.command]).toEqual([filled, command]);
});

test.each([
  ['scores', [3, 4], true],
  ['players', [{ seat: 0 }, { seat: 1 }], true],
  ['scores', [3, 4, 5], false],
  ['dice', [3, 4], false],
  ['bidders', [0, 1], false],
  ['deeds', [{ owner: 0 }, { owner: 1 }], false],
])('%s as %j is by seat: %s', (key, value, expected) => {
  expect(isBySeat(key, value, 2)).toBe(expected);
});

test('only like objects make a table', () => {
  expect(columnsOf([{ a: 1 }, { a: 2, b: 3 }])).toEqual(['a', 'b']);
  expect(columnsOf([{ a: 1 }, { b: 2 }, { c: 3 }])).toBe(null);
});
