import { describe, expect, test } from 'vitest';
import { fieldOf } from '../../src/tournament/field';
import { bracketOf, pairingsOf } from '../../src/tournament/pairings';
import { points } from '../../src/tournament/points';
import { MOST_ROWS, screensOf } from '../../src/tournament/projector/screens';
import { situationOf, winnersOf } from '../../src/tournament/situation';

const standing = (entrant, rest) => ({
  entrant,
  rank: entrant + 1,
  points: 0,
  status: 'active',
  player: { id: `p${entrant}`, name: `P${entrant}` },
  ...rest,
});

/** `changes` are to the standings, by entrant. */
const tournament = (entrants, rest, changes = {}) => ({
  format: 'swiss',
  status: 'playing',
  round: 1,
  table_size: 2,
  organiser: { id: 'organiser' },
  invited: [],
  tables: [],
  standings: Array.from({ length: entrants }, (_, nth) => standing(nth, changes[nth])),
  ...rest,
});

const table = (round, number, entrants, ranks, game = 1) => ({
  round,
  number,
  game,
  entrants,
  match: entrants.length > 1 ? `m${round}.${number}` : null,
  result: ranks ? { ranks, points: ranks.map((rank) => Number(rank === 1)) } : null,
});

test('points are written as players write them', () => {
  const written = [0, 0.5, 2.5, 1 / 3 + 1 / 3 + 1, 3, 1.2, 0.1 + 2.9].map(points);
  expect(written).toEqual(['0', '½', '2½', '1⅔', '3', '1.2', '3']);
});

test('namesakes are numbered by seed, whatever their rank', () => {
  const sam = (entrant) => standing(entrant, { player: { id: entrant, name: 'Sam' } });
  const field = fieldOf({ standings: [sam(2), standing(1), sam(0)] });
  expect([...field.values()].map(({ name }) => name)).toEqual(['Sam 2', 'P1', 'Sam 1']);
});

test.for([
  ['mayJoin', 'new', { status: 'open' }],
  ['mayJoinLate', 'new', {}],
  ['closed', 'new', { format: 'knockout', invited: [{ id: 'new' }] }],
  ['rosterOnly', undefined, { roster_only: true }],
  ['invited', 'new', { roster_only: true, invited: [{ id: 'new' }] }],
  ['entered', 'p0', { status: 'open' }],
  ['seated', 'p0', { tables: [table(1, 1, [0, 1])] }],
  ['paused', 'p0', { status: 'paused', tables: [table(1, 1, [0, 1])] }],
  ['waiting', 'p0', { tables: [table(1, 1, [0, 1], [1, 2])] }],
  ['bye', 'p0', { tables: [table(1, 1, [0], [1])] }],
  ['waiting', 'p0', { round: 2, tables: [table(1, 1, [0], [1])] }],
  ['absent', 'p0', {}, { status: 'absent' }],
  ['knockedOut', 'p0', {}, { status: 'withdrawn', out_in: 1 }],
  ['removed', 'p0', {}, { status: 'removed', out_in: 1 }],
])('a visitor’s situation is %s', ([expected, player, rest, own]) => {
  expect(situationOf(tournament(2, rest, { 0: own }), player)).toBe(expected);
});

test('somebody who is out of a table that plays on is not called to it', () => {
  const playing = tournament(3, { tables: [{ ...table(1, 1, [0, 1, 2]), match: 'this' }] });
  expect(situationOf(playing, 'p0', 'this')).toBe('outOfGame');
  expect(situationOf(playing, 'p0', 'earlier')).toBe('seated');
});

test('nobody wins a tournament that everybody forfeited', () => {
  expect(winnersOf(tournament(2, { status: 'finished' }))).toEqual([]);
  expect(winnersOf(tournament(2, { status: 'finished' }, { 0: { points: 1 } }))).toHaveLength(1);
});

test('a pairing adds up its games by entrant, as the seats rotate', () => {
  const tables = [table(1, 1, [1, 0], [null, 1], 2), table(1, 1, [0, 1], [1, 2])];
  const it = tournament(2, { tables });
  expect(pairingsOf(it, fieldOf(it)).map(({ members }) => members)).toEqual([
    [
      { entrant: 0, points: 2, forfeited: false, won: true },
      { entrant: 1, points: 0, forfeited: false, won: false },
    ],
  ]);
});

describe('a bracket', () => {
  function drawn(tables, out) {
    const changes = Object.fromEntries(out.map((entrant) => [entrant, { out_in: 1 }]));
    const it = tournament(8, { format: 'knockout', tables }, changes);
    return bracketOf(pairingsOf(it, fieldOf(it)), 2, 16).map(({ boxes }) =>
      boxes.map(({ entrants }) => entrants.map((who) => who ?? '?').join('v')).join(' '),
    );
  }

  const first = (...ranks) => ranks.map((each, nth) => table(1, nth + 1, [nth, 7 - nth], each));

  test('shows who is through to rounds that are still to come', () => {
    const rounds = drawn(first([1, 2], null, null, [2, 1]), [7, 3]);
    expect(rounds).toEqual(['0v7 3v4 1v6 2v5', '0v4 ?v?', '?v?']);
  });

  test('keeps a table that both forfeited, beside the bye that it caused', () => {
    const second = [table(2, 1, [0], [1]), table(2, 2, [3, 2])];
    const rounds = drawn(
      [...first([1, 2], [null, null], [1, 2], [1, 2]), ...second],
      [1, 4, 5, 6, 7],
    );
    expect(rounds).toEqual(['0v7 1v6 3v4 2v5', '0 3v2', '0v?']);
  });
});

test.for([
  [8, 2, 1],
  [30, 2, 2],
  [64, 2, 2],
  [64, 6, 3],
  [1000, 2, 32],
])(
  'a projector shows all of %i entrants at tables of %i in %i screens',
  ([count, size, screens]) => {
    const all = [...Array(count).keys()];
    const tables = Array.from({ length: Math.ceil(count / size) }, (_, nth) =>
      table(1, nth + 1, all.slice(nth * size, (nth + 1) * size)),
    );
    const it = tournament(count, { table_size: size, tables });
    const shown = screensOf(it, fieldOf(it));
    expect(shown).toHaveLength(screens);
    const items = (kind) =>
      shown.flat().flatMap((panel) => (panel.kind === kind ? panel.items : []));
    expect(items('standings').map(({ entrant }) => entrant)).toEqual(all);
    expect(items('tables').flatMap(({ games }) => games[0].entrants)).toEqual(all);
    for (const { items, rows, columns, lines = 1 } of shown.flat()) {
      expect(items.length).toBeLessThanOrEqual(rows * columns);
      expect(rows * lines).toBeLessThanOrEqual(MOST_ROWS);
    }
  },
);
