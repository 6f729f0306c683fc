import { expect, test } from 'vitest';
import { squareName } from '../../src/games/isle/facts';
import { after } from '../../src/games/isle/motion/after';
import { spoken } from '../../src/games/isle/scripted/names';
import { percentOn } from '../../src/games/isle/scripted/objects';
import { goalsBy, metFrom, stepsToGo } from '../../src/games/isle/scripted/roads';
import { describe } from '../../src/games/isle/sentences';

const words = (text, blanks = {}) => ({ text, translations: {}, blanks });
const board = {
  squares: ['park', 'plot', 'park'].map((kind, nth) => ({
    kind,
    street: kind === 'plot' ? 0 : null,
    to: [(nth + 1) % 3],
  })),
  streets: [{ name: 'Quay', translations: {}, plots: [1] }],
  objects: [
    { host: 'square', square: 0, street: null, name: words('Bridge'), about: words('It costs.') },
    { host: 'square', square: 1, street: null },
    { host: 'street', square: null, street: 0, about: words('It floods.') },
    { host: 'character', square: 2, street: null, name: words('Mei'), about: words('She sells.') },
  ],
};
const adjustments = [
  { object: 1, figure: 'toll', percent: 50 },
  { object: 2, figure: 'toll', percent: 300 },
  { object: 2, figure: 'price', percent: 80 },
];
const view = {
  players: [{ square: 0 }],
  plots: [{}, { owner: 0 }, {}],
  scripted: { squares: [0, 1, null, 2], adjustments, quests: [], notices: [] },
};
const table = {
  board,
  view,
  seat: 0,
  names: ['Ann', '{sum} $&'],
  name(seat) {
    return this.names[seat];
  },
};

test('blanks are filled once, and other braces stay as they are', () => {
  const blanks = { seat: { seat: 1 }, square: { square: 0 }, sum: { number: 1200 } };
  const text = '{seat} finds {sum} at {square} {constructor} {}';
  expect(spoken(table, words(text, blanks))).toBe(
    '{sum} $& finds 1,200 at Bridge {constructor} {}',
  );
});

test('a named square is not numbered among its kind', () => {
  expect([0, 1, 2].map((it) => squareName(board, it))).toEqual(['Bridge', 'Quay 1', 'Park']);
});

test('a plot shows the adjustments of the sum that is on it', () => {
  const unowned = { ...view, plots: [{}, { owner: null }, {}] };
  expect([percentOn(board, view, 1), percentOn(board, unowned, 1)]).toEqual([150, 80]);
});

test('a road names the squares and characters that the walk meets', () => {
  const met = (steps) => metFrom(board, view, 0, steps).map(({ number }) => number);
  expect([met(2), met(3)]).toEqual([[0], [0, 3]]);
});

test('a quest’s goal is counted along the roads, and marks the road that is the way to it', () => {
  // From 0, the short road is 1, and the long one is 2 and 3. They meet at 4.
  const forked = { ...board, squares: [[1, 2], [4], [3], [4], [0]].map((to) => ({ to })) };
  const at = (goal, steps = 1) => {
    const quest = { seat: 0, goal };
    const scripted = { squares: [0, 1, null, null], quests: [quest] };
    const now = { ...view, turn: 0, steps, scripted };
    const marks = [1, 2].map((road) => goalsBy(forked, now, road)[0]?.steps);
    return [stepsToGo(forked, now, quest), ...marks];
  };
  expect(at({ square: 4 })).toEqual([2, 2, undefined]);
  expect(at({ square: 4 }, 3)).toEqual([2, 2, 3]);
  expect(at({ square: 3 })).toEqual([2, undefined, 2]);
  expect(at({ square: 0 })).toEqual([3, 3, undefined]);
  expect(at({ object: 3 })).toEqual([Infinity, undefined, undefined]);
});

test('a quest that fails says why', () => {
  const told = (lapse) => {
    const deed = { type: 'quest_ended', seat: 0, done: false, lapse };
    return describe(table, { type: 'script', object: 3, deed }).words;
  };
  expect(['out_of_time', 'called_off'].map(told)).toEqual([
    'Mei: Ann fails the quest, as time has run out.',
    'Mei: Ann fails the quest, as it is called off.',
  ]);
});

test('a script’s payment and its failure are told under its object’s name', () => {
  const paid = { type: 'paid', from: 0, to: null, amount: 60, reason: 'script', object: 0 };
  const failed = { type: 'script', object: 2, deed: { type: 'switched_off', line: 3 } };
  expect([paid, failed].map((it) => describe(table, it))).toMatchObject([
    { words: 'Bridge: Ann pays 60.', minor: false },
    { words: expect.stringMatching(/^Quay: a mistake in this map/), minor: false, about: [0] },
  ]);
});

test('a carried token and a character move as their events are shown', () => {
  const shown = (deed) => after(view, { type: 'script', object: 3, deed }, view, board);
  expect(shown({ type: 'carried', seat: 0, to: 2 }).players[0].square).toBe(2);
  expect(shown({ type: 'moved', path: [] }).scripted.squares).toEqual([0, 1, null, null]);
});
