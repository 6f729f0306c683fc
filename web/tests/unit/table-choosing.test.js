import { expect, test } from 'vitest';
import { movesOf, nextSteps } from '../../src/games/generic/choosing/moves';
import { landingsOf } from '../../src/games/generic/choosing/landings';
import { openingsOf } from '../../src/games/generic/choosing/openings';
import { preview } from '../../src/games/generic/choosing/preview';
import { tickingOf } from '../../src/games/generic/choosing/ticks';
import { readParts } from '../../src/games/generic/parts/read';

const table = { seats: [{}, {}], name: (seat) => `Seat ${seat}`, translate: () => undefined };
const step = (text) => ({ from: text.split('/')[0], to: text.split('/')[1] });
const turn = (text) => ({ steps: text.split(' ').map(step) });

function race(any_order) {
  const names = [{ name: 'bar', first: true }, { name: 'jail' }];
  const spaces = [...names, ...[1, 2, 3, 4].map((name) => ({ name }))];
  const pieces = [{ at: 'bar' }, { at: 4 }, { at: 1 }, { at: 3, knocked_to: 'jail' }];
  const board = { part: 'board', any_order, pieces };
  return readParts(table, {
    parts: [{ ...board, spaces: spaces.map((it) => ({ ...it, x: 0, y: 0 })) }],
  });
}

function offered(parts, turns, made = []) {
  const [ground] = preview(parts, made.map(step));
  const moves = movesOf(turns.map(turn), new Set(ground.spaces.keys()));
  return nextSteps(moves, made.map(step), ground).map(({ from, to }) => `${from}/${to}`);
}

test('only choices that name places on the table are moves', () => {
  const choices = ['pass', { at: 1 }, { at: 9 }, { from: 1, to: 9 }, { steps: [] }, turn('1/2')];
  const moves = movesOf(choices, new Set(['1', '2']));
  expect(moves.map((it) => it.command)).toEqual([{ at: 1 }, turn('1/2')]);
});

test('steps come in the order listed, unless the board allows any', () => {
  expect(offered(race(false), ['4/2 1/2'])).toEqual(['4/2']);
  expect(offered(race(true), ['4/2 1/2'])).toEqual(['4/2', '1/2']);
  expect(offered(race(true), ['4/2 1/2', '4/2 2/1'], ['1/2'])).toEqual(['4/2']);
});

test("in any order, a step still needs a piece of one's own, and keeps to `first`", () => {
  expect(offered(race(true), ['4/3 3/2'])).toEqual(['4/3']);
  expect(offered(race(true), ['4/3 3/2'], ['4/3'])).toEqual(['3/2']);
  expect(offered(race(true), ['4/2 bar/4'])).toEqual(['bar/4']);
});

test('a piece goes on through several steps, unless the way matters', () => {
  function ends(turns, anyOrder = true) {
    const parts = race(anyOrder);
    const moves = movesOf(turns.map(turn), new Set(parts[0].spaces.keys()));
    return [...landingsOf(moves, [], parts, '4')].map(([to, steps]) => `${to} in ${steps.length}`);
  }
  expect(ends(['4/2 2/1'])).toEqual(['2 in 1', '1 in 2']);
  expect(ends(['4/2 2/1', '4/3 3/1'])).toEqual(['2 in 1', '3 in 1']);
  expect(ends(['4/2 2/1'], false)).toEqual(['2 in 1']);
});

test('a preview moves the piece, knocks a rival away and dims the die', () => {
  const dice = readParts(table, { parts: [{ part: 'dice', dice: [1, 1] }] });
  const [board, thrown] = preview([...race(true), ...dice], [{ ...step('4/3'), die: 1 }]);
  expect(board.pieces.map((it) => it.at)).toEqual(['bar', '1', 'jail', '3']);
  expect(thrown.pieces.map((it) => !!it.dim)).toEqual([true, false]);
});

const form = (of, cards = []) => ({
  command: { type: 'give', cards },
  fields: [{ kind: 'subset', path: 'cards', of, min: 1, max: 2 }],
});
const things = (...items) => items.map((it) => ({ item: JSON.stringify(it) }));

test('repeated items tick apart, and pieces of one item tick together', () => {
  const pieces = things('wood', 'ore', 'wood', 'ore', 'salt');
  const ticking = tickingOf([form(['wood', 'wood', 'ore'], ['ore'])], pieces);
  const ticks = pieces.map((it) => ticking.ticks.get(it));
  expect(ticks.map((it) => ticks.indexOf(it))).toEqual([0, 1, 2, 1, 4]);
  expect(ticks[4]).toBe(undefined);
  expect(ticking).toMatchObject({ start: [ticks[1]], least: 1, most: 2 });
  expect(ticking.commandFor([ticks[2], ticks[0]])).toEqual({
    type: 'give',
    cards: ['wood', 'wood'],
  });
  expect(ticking.ticksIn({ type: 'keep', cards: ['ore'] })).toBe(null);
});

test('a form is ticked on the table only if every item is there', () => {
  expect(tickingOf([form(['wood', 'wood'])], things('wood'))).toBe(undefined);
});

test('a tick stays on its item when the list changes', () => {
  const pieces = things('ace', 'king', 'two');
  const tick = tickingOf([form(['ace', 'king', 'two'])], pieces).ticks.get(pieces[1]);
  expect(tickingOf([form(['king', 'two'])], pieces).commandFor([tick]).cards).toEqual(['king']);
});

test('a command that a press cannot mean is left for a button', () => {
  const carrying = (command, more) => ({ choice: JSON.stringify(command), ...more });
  const on = [
    carrying('crown', { id: 'a' }),
    carrying('rest', { id: 'b' }),
    carrying('play', things('ore')[0]),
  ];
  const onTable = [{ from: 'a', to: 'b' }, 'rest', { type: 'give', cards: ['ore'] }];
  const left = [
    { at: 'a' },
    'crown',
    'play',
    { type: 'give', cards: [] },
    { type: 'give', cards: ['tin'] },
  ];
  const ask = { kind: 'go', choices: [...onTable, ...left], forms: [form(['ore'])] };
  const { covers } = openingsOf({ ...table, ask }, on);
  expect(ask.choices.filter((it) => !covers(it))).toEqual(left);
});

test('a listed turn can be made even where no piece is shown', () => {
  expect(offered(race(true), ['3/2'])).toEqual(['3/2']);
});
