import { expect, test } from 'vitest';
import { defaultsOf, optionsOf } from '../../src/home/options';
import { clockWords, departures } from '../../src/home/terms';
import { pickLanguage } from '../../src/text/language';

const game = {
  id: 'other',
  options: {
    required: ['fog'],
    $defs: {
      Map: { title: 'Type', description: 'Where.', type: 'string', enum: ['isles', 'delta'] },
      Mood: { oneOf: [{ enum: ['calm'] }, { const: 'wild', title: 'Wild seas' }] },
    },
    properties: {
      fog: { type: 'boolean' },
      sea_map: { $ref: '#/$defs/Map', default: 'isles' },
      mood: { anyOf: [{ $ref: '#/$defs/Mood' }, { type: 'null' }], default: null },
      turns: { type: ['integer', 'null'], title: 'Turns', minimum: 1, default: 9 },
      motto: { type: 'string', default: '' },
      crew: { type: 'array', default: [] },
    },
  },
};

test('a schema becomes controls, through references and nullable types', () => {
  const seen = optionsOf(game).map(({ title, control, optional, choices }) => [
    title,
    control,
    optional,
    choices.map(({ label }) => label),
  ]);
  expect(seen).toEqual([
    ['Turns', 'integer', true, []],
    ['sea map', 'enum', false, ['isles', 'delta']],
    ['mood', 'enum', true, ['calm', 'Wild seas']],
    ['motto', 'string', false, []],
    ['fog', 'boolean', false, []],
  ]);
  expect(optionsOf({ id: 'other', options: true })).toEqual([]);
});

test('only options away from their defaults are listed as terms', () => {
  const values = { ...defaultsOf(optionsOf(game)), turns: null, mood: 'wild', fog: true };
  expect(departures(game, values).map(({ value }) => value)).toEqual([
    'Not set',
    'Wild seas',
    'On',
  ]);
});

test.each([
  [90, 0, '90 s a move'],
  [60, 7200, '1 min a move, 2 h spare'],
  [259_200, 0, '3 days a move'],
])('a clock of %i and %i seconds is worded exactly', (ask_seconds, bank_seconds, words) => {
  expect(clockWords({ ask_seconds, bank_seconds })).toBe(words);
});

test.each([
  [null, ['fr', 'zh-TW', 'en'], 'zh'],
  [null, ['fr'], 'en'],
  ['en', ['zh-CN'], 'en'],
  ['toString', ['ZH'], 'zh'],
])('the choice %s and the browser’s %j give %s', (chosen, tags, language) => {
  expect(pickLanguage(chosen, tags)).toBe(language);
});
