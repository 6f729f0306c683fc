// The page reads a board through the server and writes it itself, so both take part. No browser does.

import fc from 'fast-check';
import { parse, stringify } from 'smol-toml';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBoard } from '../../src/editor/toml';
import { Server } from './harness/server.js';

const server = new Server({ embedded: true });
beforeAll(() => server.start());
afterAll(() => server.remove());

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.BOARDS ?? 25) };

const judge = (game, source) =>
  server.api(`games/${game}/board-checks`, { source, document: true });
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Imports a valid text, exports it, and checks what the server and another parser make of that. */
async function survives(game, source) {
  const before = await judge(game, source);
  expect(before.mistakes).toEqual([]);
  const written = writeBoard(game, before.document);
  expect(plain(parse(written))).toEqual(plain(parse(source)));
  const after = await judge(game, written);
  expect([after.mistakes, after.document]).toEqual([[], before.document]);
}

const unit = fc.constantFrom(...'aZ7 "\'\\#=,[]{}.<&é城😀\u00a0\u3000', "'''", '"""');
const words = (most) =>
  fc.string({ unit, maxLength: Math.floor((most - 2) / 3) }).chain((middle) => {
    const end = fc.constantFrom(...'x"\'\\港');
    return fc.tuple(end, end).map(([first, last]) => first + middle + last);
  });
const name = words(40);
const sum = fc.integer({ min: 0, max: 1_000_000 });
const percent = fc.integer({ min: 0, max: 100 });
const byte = fc.integer({ min: 1, max: 255 });
const just = fc.constant;
const list = (item, minLength, maxLength = minLength) =>
  fc.array(item, { minLength, maxLength, size: 'max' });
const maybe = (it) => fc.option(it, { nil: undefined });
const translations = maybe(fc.dictionary(fc.constantFrom('zh', 'en', 'fr', 'script', '粤'), name));

const effect = fc.oneof(
  fc.record({ effect: just('advance_to'), square: fc.nat(3) }),
  fc.record({ effect: just('advance_to_railway'), rent_multiplier: percent }),
  fc.record({ effect: just('advance_to_utility'), throw_multiplier: percent }),
  fc.record({ effect: just('move_back'), squares: just(1) }),
  fc.record({ effect: just('pay_per_building'), house: sum, hotel: sum }),
  fc.record({ effect: fc.constantFrom('go_to_jail', 'keep_jail_release') }),
  fc.record({
    effect: fc.constantFrom('collect', 'pay', 'pay_each_player', 'collect_from_each_player'),
    amount: sum,
  }),
);

const square = (kind, keys) => fc.record({ name, kind: just(kind), ...keys });
const deed = { price: sum, mortgage: sum };
const anySquare = fc.oneof(
  square('street', {
    ...deed,
    group: fc.constantFrom('A', 'B'),
    rent: list(sum, 6),
    house_cost: sum,
  }),
  square('tax', { amount: sum }),
  square('rest'),
);

const deck = (id) =>
  fc.tuple(name, list(fc.tuple(words(200), effect), 0, 12)).map(([name, cards]) => ({
    id,
    name,
    cards: [['Pay.', { effect: 'pay', amount: 1 }], ...cards].map(([text, keys], nth) => ({
      id: id + nth,
      text,
      ...keys,
    })),
  }));

const colour = fc.constantFrom('#abc', '#3f9560');
const town = fc.constantFrom([], ['X'], ['X', 'Y']).chain((decks) =>
  fc.record({
    name,
    translations,
    rules: fc.record({
      salary: sum,
      jail_fine: sum,
      jail_throws: byte,
      doubles_to_jail: byte,
      houses: byte,
      hotels: byte,
      whole_group_multiplier: percent,
      building_sale_percent: percent,
      interest_percent: percent,
      railway_rent: list(sum, 1, 5),
      utility_multiplier: list(percent, 1, 3),
      shuffle_before_draw: maybe(fc.boolean()),
    }),
    groups: fc.tuple(...['A', 'B'].map((id) => fc.record({ id: just(id), name, colour }))),
    squares: fc
      .tuple(
        ...[square('start'), square('jail'), square('railway', deed), square('utility', deed)],
        square('go_to_jail'),
        ...decks.flatMap((id) => [anySquare, square('card', { deck: just(id) })]),
        list(anySquare, 8, 55),
      )
      .map((squares) => squares.flat()),
    decks: fc.tuple(...decks.map(deck)),
  }),
);

const LANDMARKS = ['harbour', 'hospital', 'market', 'cave', 'bank', 'shop'];

/** A ring in the list's order, with any places and some further roads. */
const island = fc
  .record({
    name,
    translations,
    streets: list(
      fc.record({ name, translations, price: fc.integer({ min: 10, max: 10_000 }) }),
      1,
      6,
    ),
    squares: fc.uniqueArray(
      fc.record({
        at: list(fc.nat(63), 2),
        kind: fc.constantFrom(undefined, 'plot', 'well', 'chest', 'park'),
        leaps: maybe(fc.uniqueArray(fc.integer({ min: 2, max: 11 }), { maxLength: 2 })),
      }),
      { minLength: 12, maxLength: 160, size: 'max', selector: ({ at }) => String(at) },
    ),
  })
  .map(({ streets, squares, ...names }) => ({
    ...names,
    streets: streets.map((it, nth) => ({ id: `s${nth}`, ...it })),
    squares: squares.map(({ at, kind, leaps }, nth) => {
      const to = leaps && [1, ...leaps].map((by) => squares[(nth + by) % squares.length].at);
      if (LANDMARKS[nth]) return { at, to, kind: LANDMARKS[nth] };
      const street = `s${nth % streets.length}`;
      if (nth < 12) return { at, to, street };
      return { at, to, kind, street: !kind || kind === 'plot' ? street : undefined };
    }),
  }));

/** Unescaped, these spaces would be read as ordinary ones. */
const fileOf = (game, board) =>
  stringify(plain({ game, ...board }))
    .replaceAll('\u00a0', '\\u00a0')
    .replaceAll('\u3000', '\\u3000');

test.for([
  ['tycoon', town],
  ['isle', island],
])('any valid board of %s survives import and export', async ([game, boards]) => {
  await fc.assert(
    fc.asyncProperty(boards, (board) => survives(game, fileOf(game, board))),
    RUNS,
  );
});

test.for(['tycoon', 'isle'])('the shipped boards of %s survive, scripts apart', async (game) => {
  const { boards } = await server.api(`games/${game}/boards`);
  const read = ({ id }) => server.api(`games/${game}/boards/${id}/source`);
  const sources = (await Promise.all(boards.map(read))).map(({ source }) => source);
  const unscripted = sources.filter((source) => !source.includes('script ='));
  expect(unscripted.length).toBeGreaterThan(0);
  for (const source of unscripted) await survives(game, source);
});

test('a board that fills the largest file still fits after an export', async () => {
  const [board] = fc.sample(town, { seed: 1, numRuns: 1 });
  const head = fileOf('tycoon', { ...board, decks: [] }).replace('decks = []', '');
  const card = (id) => `{id="${id}",text="${'字'.repeat(7)}${id}",effect="pay",amount=1}`;
  const deck = (id) => {
    const cards = Array.from({ length: 255 }, (_, nth) => card(id + nth));
    return `{id="${id}",name="${id}",cards=[${cards}]}`;
  };
  const source = `decks=[${[...'KLMNOPQRSTUVWXY'].map(deck)}]\n${head}`;
  expect(Buffer.byteLength(source)).toBeGreaterThan(248 * 1024);
  await survives('tycoon', source);
});
