import { expect, test } from 'vitest';
import { arrange, hopsOf } from '../../src/games/generic/board/arrange';
import { pair } from '../../src/games/generic/motion/pair';
import { readParts } from '../../src/games/generic/parts/read';

const table = { seats: [{}, {}], name: (seat) => `Seat ${seat}`, translate: () => undefined };
const read = (board) => readParts(table, { parts: [{ part: 'board', ...board }] })[0];
const round = (it) => Math.round(it * 100) / 100 + 0;

/** From the board's top left corner. */
const spot = ({ bounds }, { x, y }) =>
  [x - bounds.x + bounds.width / 2, y - bounds.y + bounds.height / 2].map(round);

const SQUARES = { layout: 'squares', columns: 8, rows: 8 };

test.each([
  [0, [0.5, 7.5], 'abcdefgh'],
  [180, [7.5, 0.5], 'hgfedcba'],
  [90, [0.5, 0.5], '12345678'],
])('turned by %d, a1 is at %j and the foot reads %s', (turn, a1, foot) => {
  const board = read({ turn, spaces: [SQUARES] });
  expect(spot(board, board.spaces.get('a1'))).toEqual(a1);
  const labels = board.shapes.filter((it) => it.shape === 'text' && spot(board, it.at)[1] > 7.5);
  labels.sort((a, b) => a.at.x - b.at.x);
  expect(labels.map((it) => it.text[0]).join('')).toBe(foot);
});

test('a later space adds to one of the same name', () => {
  const { spaces } = read({ spaces: [SQUARES, { name: 'e4', label: 'Centre', marked: true }] });
  expect(spaces.size).toBe(64);
  expect(spaces.get('e4')).toMatchObject({ x: 4.5, y: 4.5, label: 'Centre' });
  expect(spaces.get('e4').shapes).toHaveLength(2);
});

test("a screen reader gets a board's own words, and not its coordinates", () => {
  const shapes = [{ shape: 'text', x: 0, y: 0, text: 'Round 2' }];
  const { writing } = read({ shapes, spaces: [SQUARES, { name: 'e4', text: 'Inn' }] });
  expect(writing).toEqual(['Round 2', 'Inn']);
});

test('intersections can skip a letter', () => {
  const layout = { layout: 'intersections', columns: 9, rows: 9, letters: 'abcdefghj' };
  const { spaces } = read({ spaces: [layout] });
  expect([spaces.has('j9'), spaces.has('i9')]).toEqual([true, false]);
});

test('hexes share their corners and edges, and each lies where its name says', () => {
  const range = [-2, -1, 0, 1, 2];
  const cells = range.flatMap((q) => range.flatMap((r) => (Math.abs(q + r) > 2 ? [] : { q, r })));
  const { spaces } = read({ spaces: [{ layout: 'hexes', cells }] });
  const joints = (joint) => [...spaces.values()].filter((it) => it.joint === joint);
  expect([cells.length, joints('corner').length, joints('edge').length]).toEqual([19, 54, 72]);
  const half = Math.sqrt(3) / 2;
  const sides = {
    n: [0, -1],
    s: [0, 1],
    ne: [half / 2, -0.75],
    e: [half, 0],
    se: [half / 2, 0.75],
  };
  for (const { id, x, y } of [...joints('corner'), ...joints('edge')]) {
    const [q, r, side] = id.split(',');
    const [dx, dy] = sides[side];
    expect([x, y].map(round)).toEqual([2 * half * (+q + r / 2) + dx, 1.5 * r + dy].map(round));
  }
  expect(spaces.get('0,0,e').label).toBe('Edge of 0,0 and 1,0');
});

test('a row of pieces closes up to stay within its space, and then shows its count', () => {
  const point = { name: 1, x: 0, y: 0, width: 1, height: 5, stack: 'up' };
  const row = (count) => arrange(read({ spaces: [point], pieces: Array(count).fill({ at: 1 }) }));
  expect(row(2).map((it) => [it.y, it.crowd])).toEqual([
    [2, undefined],
    [1, undefined],
  ]);
  expect(row(15).at(-1)).toMatchObject({ y: -2, crowd: 15 });
});

test('pieces hop along a path, round its end too', () => {
  const points = [0, 1, 2, 3, 4].map((x) => [x, 0]);
  const board = read({ spaces: [{ layout: 'path', points, closed: true }] });
  const hops = (from, piece) => hopsOf(board, piece, from).map((it) => it.id);
  expect(hops('1', { at: '4' })).toEqual(['2', '3']);
  expect(hops('4', { at: '2' })).toEqual(['5', '1']);
  expect(hops('1', { at: '4', via: ['5'] })).toEqual(['5']);
});

test.each([
  { shapes: [{ shape: 'script' }] },
  { shapes: [{ shape: 'circle', x: 0, y: 0, radius: -1 }] },
  { shapes: [{ shape: 'circle', x: 0, y: 0, radius: 1, fill: 'url(https://example.com/)' }] },
  { spaces: [{ x: 0, y: 0 }] },
  { spaces: [{ layout: 'constructor' }] },
  { spaces: [{ ...SQUARES, columns: 53 }] },
  { spaces: Array(5000).fill({ ...SQUARES, columns: 52, rows: 52 }) },
  { spaces: [SQUARES], pieces: [{ at: 'z9' }] },
  { pieces: Array(2001).fill({ x: 0, y: 0 }) },
])('malformed board %# is kept as JSON', (board) => {
  expect(read(board).kind).toBe('unknown');
});

const seen = (likeness, where, x, more) => ({ kind: 'card', likeness, where, x, y: 0, ...more });
const pairsOf = (before, after) => after.map((it) => before.indexOf(pair(before, after).get(it)));

test('a piece is known by its id, and else is the nearest like one that has gone', () => {
  const [a, b] = [seen('pawn', 'e2', 0, { id: 'a' }), seen('pawn', 'd7', 9, { id: 'b' })];
  expect(pairsOf([a, b], [{ ...a, where: 'd7', x: 9 }])).toEqual([0]);
  const checkers = [seen('white', '6', 0), seen('white', '6', 2), seen('white', '13', 50)];
  const moved = [seen('white', '8', 1), checkers[0], checkers[1]];
  expect(pairsOf(checkers, moved)).toEqual([2, 0, 1]);
});

test("a card that is played comes from its player's face-down ones", () => {
  const backs = [1, 2].map((seat) => seen(`back ${seat}`, `${seat}`, seat, { seat, hidden: true }));
  expect(pairsOf(backs, [seen('queen', 'trick', 0, { seat: 2, id: 'QS' })])).toEqual([1]);
});

test('tiles that are turned up and down at once stay where they lie', () => {
  const [up, down] = [
    (x) => seen('fox', `${x}`, x),
    (x) => seen('back', `${x}`, x, { hidden: true }),
  ];
  expect(pairsOf([up(1), down(9)], [down(1), up(9)])).toEqual([0, 1]);
});
