import { expect, test } from 'vitest';
import { hasOnlyForms } from '../../src/games/generic/commands';
import { fitsPrompt, sectionsOf } from '../../src/games/generic/forms/fields';
import { countWanted, titleOf } from '../../src/games/generic/forms/names';
import { needsSheet, stepsOf } from '../../src/games/generic/forms/steps';

const integer = (path, max = 4) => ({ kind: 'integer', path, min: 0, max });
const formOf = (...paths) => ({ command: {}, fields: paths.map((it) => integer(it)) });
const pairs = (firsts, seconds, make) => firsts.flatMap((a) => seconds.map((b) => make(a, b)));

test('a table stands where its first field does, and other fields keep their places', () => {
  const sections = sectionsOf(formOf('n', 'give.b', 'get.a', 'give.a', 'x', 'y'));
  expect(sections.map(({ fields }) => fields.map(({ path }) => path))).toEqual([
    ['n'],
    ['give.b', 'give.a'],
    ['get.a'],
    ['x', 'y'],
  ]);
});

test.each([
  [['a', 'b'], false, true],
  [['a', 'b', 'c'], false, false],
  [['a', 'b', 'c'], true, true],
  [['give.a', 'give.b', 'get.a'], true, false],
])('fields %j, alone: %s, fit the prompt: %s', (paths, isAlone, expected) => {
  expect(fitsPrompt(formOf(...paths), isAlone)).toBe(expected);
});

test.each([
  [{}, undefined],
  [{ min: 3, max: 3 }, 'Pick 3'],
  [{ min: 1 }, 'Pick at least 1'],
  [{ max: 2 }, 'Pick up to 2'],
  [{ min: 1, max: 2 }, 'Pick 1 to 2'],
])('a subset of %j says %s', (bounds, words) => {
  expect(countWanted(bounds)).toBe(words);
});

test('a type whose words have blanks still has a title', () => {
  const titled = (texts) => titleOf({ translate: (key) => texts[key] }, 'swap_goods');
  expect(titled({})).toBe('Swap goods');
  expect(titled({ swap_goods: 'give {n} {a} for {b}' })).toBe('Give … for …');
  expect(titled({ swap_goods: '{a} for {b}', 'swap_goods.title': 'Bank' })).toBe('Bank');
});

test.each([
  [3, { type: 'bid', n: 3 }, true],
  [3, { type: 'bid', n: 9 }, false],
  [3, { type: 'pass' }, false],
  [3, 'pass', false],
])('a bid of up to %i stands for the default %j: %s', (most, usual, expected) => {
  const forms = [{ command: { type: 'bid', n: 0 }, fields: [integer('n', most)] }];
  expect(hasOnlyForms({ choices: [usual], default: usual, forms })).toBe(expected);
});

test('a type gets a sheet sooner if it has several fields, or shares the prompt', () => {
  const trades = pairs(['a', 'b'], ['c', 'd'], (give, get) => ({ type: 'bank', give, get }));
  const drops = [0, 1, 2, 3, 4, 5, 6].map((column) => ({ type: 'drop', column }));
  expect(needsSheet(trades, trades)).toBe(false);
  expect(needsSheet(trades, [...trades, 'pass'])).toBe(true);
  const two = trades.slice(0, 2);
  expect(needsSheet(two, [...two, 'pass'])).toBe(false);
  expect(needsSheet(two, [...two, 'pass'], true)).toBe(true);
  expect(needsSheet(drops, [...drops, 'pass'])).toBe(false);
});

test('numbers are picked too if they tell commands apart, and the only one is picked unasked', () => {
  const bids = [
    { count: 2, face: 6 },
    ...pairs([3], [1, 2, 6], (count, face) => ({ count, face })),
  ];
  const { steps, command } = stepsOf(bids, (name) => ({ count: '2', face: '1' })[name]);
  expect(steps.map(({ name }) => name)).toEqual(['count', 'face']);
  expect(steps[1].options.map(({ value, possible }) => [value, possible])).toEqual([
    [1, false],
    [2, false],
    [6, true],
  ]);
  expect(command).toBe(bids[0]);
  expect(stepsOf(bids, () => undefined).command).toBe(undefined);
});
