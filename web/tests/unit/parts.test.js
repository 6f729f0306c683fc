import { expect, test } from 'vitest';
import { offerOf } from '../../src/games/generic/parts/offer';
import { readParts } from '../../src/games/generic/parts/read';
import { describe, explain, humanise, labels, say } from '../../src/games/generic/words';
import { optionsOf } from '../../src/home/options';
import { rulesOf, translate } from '../../src/text/game';
import { blocksOf } from '../../src/ui/prose';

const game = JSON.parse(`{"rules": "Win.", "translations": {"en": {
  "{seat} has {n} {what}": "{what}: {n} for {seat}", "plums": "damsons", "roll": "Throw",
  "drop": "Drop in {column}", "bid.choice": "Bid {value} coins", "too low": "at least {least}",
  "__proto__": "Prototype", "rules": "Win well.", "size": "How big", "Wide.": "Broad."
}}}`);
const table = {
  seats: [{}, {}],
  name: (seat) => ['Ann', '{n}'][seat],
  translate: (key) => translate(game, key),
};

test.each([
  [{ text: '{seat} has {n} {what}', seat: 0, n: 3, what: 'plums' }, 'damsons: 3 for Ann'],
  [{ text: '{to_seat} {n}', to_seat: 1, n: 1 }, '{n} 1'],
  [{ text: '{seats} tie', seats: [0, 1] }, 'Ann and {n} tie'],
  [{ text: '{seat} {lost} {constructor} {text}', seat: 7 }, '7 {lost} {constructor} {text}'],
  [{ text: '{a}', a: '$& $1' }, '$& $1'],
  ['constructor', 'constructor'],
  ['__proto__', 'Prototype'],
  ['rules', 'rules'],
])('%j is said as %s', (words, said) => {
  expect(say(table, words)).toBe(said);
});

test("commands, asks, events and refusals take the game's words", () => {
  const commands = ['roll', { type: 'roll', dice: 2 }, { type: 'drop', column: 3 }, 4, 'hold'];
  expect(commands.map((it) => labels(table, it, 'bid').full)).toEqual([
    'Throw',
    'Throw: dice 2',
    'Drop in 3',
    'Bid 4 coins',
    'Hold',
  ]);
  expect(['roll', 'drop'].map((kind) => humanise(table, kind))).toEqual(['Throw', 'Drop']);
  const event = { text: '{seat} rests', seat: 0 };
  expect(describe(table, event)).toEqual({ seat: 0, words: 'Ann rests' });
  expect(explain({ message: 'too low', params: { least: 2 } }, table)).toBe('At least 2');
  expect(explain({ message: 'toString' }, table)).toBe(undefined);
});

test("options and rules take the game's words", () => {
  const properties = { size: { description: 'Wide.', enum: ['plums', 'figs'] } };
  expect(optionsOf({ ...game, id: 'constructor', options: { properties } })).toMatchObject([
    { title: 'How big', description: 'Broad.', choices: [{ label: 'damsons' }, { label: 'figs' }] },
  ]);
  expect([game, { rules: 'Win.' }, {}].map(rulesOf)).toEqual(['Win well.', 'Win.', undefined]);
});

test('rules text has paragraphs, headings and lists', () => {
  expect(blocksOf('# Aim\nBe\n  first.\n\n- one\n  more\n- two\n\n先到\n者胜')).toEqual([
    { kind: 'heading', items: ['Aim'] },
    { kind: 'paragraph', items: ['Be first.'] },
    { kind: 'list', items: ['one more', 'two'] },
    { kind: 'paragraph', items: ['先到者胜'] },
  ]);
});

const read = (part) => readParts(table, { parts: [part] })[0];

test('a piece may be bare, and an empty list or object is nothing', () => {
  const hidden = { hidden: true, value: 9, text: 'Ace' };
  const { pieces } = read({ part: 'cards', cards: [null, false, [], {}, 0, 'plums', hidden] });
  const shown = pieces.map(({ text, value }) => text ?? value ?? null);
  expect(shown).toEqual([null, null, null, null, 0, 'damsons', null]);
  expect(read({ part: 'grid', title: [], rows: {} })).toEqual({ kind: 'grid', rows: [] });
  expect(read({ part: 'track', spaces: [1], tokens: [0, 5] }).tokens).toEqual([0, null]);
  expect(readParts(table, { parts: 3 })).toBe(null);
});

test.each([
  7,
  { part: 'constructor' },
  { part: 'text' },
  { part: 'scores', values: ['many'] },
  { part: 'scores', values: [1, 2, 3] },
  { part: 'grid', rows: [1] },
  { part: 'dice', dice: [{ seat: 2 }] },
  { part: 'cards', cards: [{ colour: 'toString' }] },
  { part: 'cards', title: true },
])('%j is kept as JSON', (json) => {
  expect(read(json)).toEqual({ kind: 'unknown', json });
});

test('a piece is on offer only if its choice is open, whatever the order of its keys', () => {
  const cards = [{ b: 2, a: 1 }, { a: 1, b: 2 }, { a: 1 }, '0', 0].map((choice) => ({ choice }));
  const part = read({ part: 'cards', cards });
  const ask = { kind: 'play', optional: false, default: 0, choices: [{ a: 1, b: 2 }, 0, 'pass'] };
  const offer = offerOf({ ...table, ask }, part.pieces);
  const sent = part.pieces.map(({ choice }) => offer.get(choice)?.command);
  expect(sent).toEqual([{ a: 1, b: 2 }, { a: 1, b: 2 }, undefined, undefined, 0]);
  expect(offer.get(part.pieces[1].choice).first).toBe(part.pieces[0]);
  expect(offerOf({ ...table, ask: null }, part.pieces).size).toBe(0);
});

test("a game's own fields on a piece do not spoil it", () => {
  const card = { text: 'Sword', kind: 'weapon', id: { a: 1 }, rank: 3, count: 'few', title: true };
  expect(read({ part: 'cards', cards: [card] }).pieces).toMatchObject([
    { text: 'Sword', kind: undefined, id: undefined, count: undefined, title: undefined },
  ]);
});
