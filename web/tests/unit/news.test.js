import { expect, test } from 'vitest';
import { Slots } from '../../src/games/generic/slots';
import { linesOf } from '../../src/shell/lines';
import { newsOf } from '../../src/shell/news';

const NAMES = ['Ann', 'Bea', 'Cyd'];
const game = {
  describe: (table, { seat, pays, minor }) => ({
    seat,
    minor,
    words: `${table.name(seat)} ${pays === undefined ? 'rolls' : `pays ${table.name(pays)}`}`,
  }),
};
const tableOf = (moves, seat = 0) => ({ seat, moves, name: (it) => NAMES[it] });
const byPriority = ({ lines }) =>
  lines.toSorted((a, b) => a.priority - b.priority).map((it) => it.words);

test('what happened to me comes first, then the latest line, and routine last', () => {
  const events = [
    { seat: 2, pays: 0 },
    { seat: 0, minor: true },
    { seat: 1, pays: 0 },
    { seat: 1, pays: 2 },
    { seat: 2, minor: true },
  ];
  const table = tableOf([{ seat: 0, cause: 'player', from: 1, to: 2 }]);
  expect(byPriority(newsOf(table, game, events))).toEqual([
    'Bea pays Ann',
    'Cyd rolls',
    'Bea pays Cyd',
    'Ann rolls',
  ]);
});

test('what happened to me outlasts a long run of other moves, and a move by my clock', () => {
  const events = [{ seat: 1, pays: 0 }, ...Array(200).fill({ seat: 1, pays: 2 }), { seat: 0 }];
  const table = tableOf([{ seat: 0, cause: 'clock', from: 201, to: 202 }]);
  expect(byPriority(newsOf(table, game, events)).slice(0, 3)).toEqual([
    'Ann rolls',
    'Time ran out for Ann, so the clock moved.',
    'Bea pays Ann',
  ]);
});

test('my last move stays, however long the others play on without me', () => {
  const events = [{ seat: 0, pays: 2 }, { seat: 0, pays: 1 }, ...Array(900).fill({ seat: 1 })];
  for (const cause of ['player', 'stand_in']) {
    const table = tableOf([{ seat: 0, cause, from: 1, to: 2 }]);
    const told = byPriority(newsOf(table, game, events));
    expect(told.slice(0, 2)).toEqual(['Ann pays Bea', 'Bea rolls']);
  }
  const left = tableOf([{ seat: 0, cause: 'resignation', from: 2, to: 2 }]);
  expect(byPriority(newsOf(left, game, events))[0]).toBe('Ann resigns.');
});

test("the log's blocks tell of each move once, wherever they are cut", () => {
  const events = [{ seat: 0 }, { seat: 1 }, { seat: 1 }, { seat: 2 }];
  const table = tableOf([
    { seat: 1, cause: 'clock', from: 1, to: 3 },
    { seat: 2, cause: 'resignation', from: 4, to: 4 },
  ]);
  const between = (from, to) => linesOf(table, game, events, { from, to });
  const whole = between(0, 9);
  expect(whole.map((it) => it.by ?? it.words)).toEqual([
    'Ann rolls',
    'Time ran out for Bea, so the clock moved.',
    'clock',
    'clock',
    'Cyd rolls',
    'Cyd resigns.',
  ]);
  for (let cut = 0; cut < 6; cut++) expect([...between(0, cut), ...between(cut, 9)]).toEqual(whole);
});

test('a few recurring choices keep their places, and many do not', () => {
  const slots = new Slots();
  expect(slots.place('move', ['roll'])).toEqual(['roll']);
  expect(slots.place('move', ['hold', 'roll'])).toEqual(['roll', 'hold']);
  expect(slots.place('move', ['hold'])).toEqual(['roll', 'hold']);
  expect([slots.place('bid', [1, 2, 3, 4, 5]), slots.place('bid', [1])]).toEqual([null, null]);
});
