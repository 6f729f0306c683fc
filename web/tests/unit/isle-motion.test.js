import { expect, test } from 'vitest';
import { actingOn } from '../../src/games/isle/motion/beats';
import { effectsOf } from '../../src/games/isle/motion/effects';
import { beatsOf } from '../../src/games/motion/beats';

const view = {
  steps: 0,
  players: [0, 3].map((square) => ({ square, cash: 100, bomb: null })),
  hazards: [{ tool: 'bomb', square: 1 }],
  spirits: [{ spirit: 'gale', square: 5, host: null }],
  wanderers: [],
};
const END = {};
const play = (...events) =>
  beatsOf({ view, told: 0 }, events, END, actingOn({ figures: { fuse: 9 } }));
const step = (to) => ({ type: 'stepped', seat: 0, to });

test('a bomb is picked up, burns down with each step and is handed on', () => {
  const beats = play(
    { type: 'rolled', seat: 0, dice: [3], steps: 3 },
    step(1),
    { type: 'triggered', seat: 0, tool: 'bomb', square: 1 },
    step(2),
    step(3),
    { type: 'bomb_passed', from: 0, to: 1 },
  );
  expect(beats.pop().view).toBe(END);
  const stills = beats.map(({ view }) => [
    view.steps,
    view.hazards.length,
    ...view.players.map((it) => it.bomb),
  ]);
  expect(stills).toEqual([
    [3, 1, null, null],
    [2, 1, null, null],
    [2, 0, 9, null],
    [1, 0, 8, null],
    [0, 0, 7, null],
    [0, 0, null, 7],
  ]);
});

test('a spirit roams one square at a time, and then rides its host', () => {
  const beats = play(
    { type: 'roamed', figure: 'gale', path: [4, 3] },
    { type: 'possessed', seat: 1, spirit: 'gale' },
  );
  expect(beats.slice(0, -1).map(({ view }) => view.spirits[0])).toMatchObject([
    { square: 4 },
    { square: 3 },
    { square: null, host: 1 },
  ]);
});

test('money flies between players, and only pops up from the island', () => {
  const paid = (from) => effectsOf({ type: 'paid', from, to: 1, amount: 40 }, view);
  expect(paid(0)).toMatchObject([
    { square: 0, amount: -40 },
    { square: 3, amount: 40 },
    { kind: 'flight', square: 0, to: 3 },
  ]);
  expect(paid(null)).toMatchObject([{ square: 3, amount: 40 }]);
});

test('a plot that is sold keeps its building, and a bankruptcy is not given away early', () => {
  const start = { view: { ...view, plots: [{ owner: 0, level: 3 }] }, told: 0 };
  const events = [
    { type: 'sold', seat: 0, square: 0 },
    { type: 'bankrupt', seat: 0, creditor: 1 },
  ];
  const [sold, bankrupt] = beatsOf(start, events, END, actingOn({}));
  expect(sold.view.plots).toEqual([{ owner: null, level: 3 }]);
  expect(bankrupt.suspense).toBe(true);
});
