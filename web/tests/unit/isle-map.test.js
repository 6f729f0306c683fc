import { expect, test } from 'vitest';
import * as camera from '../../src/games/isle/map/camera';
import { Relief } from '../../src/games/isle/map/coast';
import {
  apart,
  centreOf,
  HALF,
  roadsOf,
  spotIn,
  squareToward,
  within,
} from '../../src/games/isle/map/geometry';
import { islandOf } from '../../src/games/isle/map/island';

/** One round trip through these places. The first is the harbour, and then four plots make a street. */
function boardOf(places, name = 'Long Harbour Road') {
  const squares = places.map((at, nth) => ({
    at,
    kind: nth ? 'plot' : 'harbour',
    street: nth ? Math.floor((nth - 1) / 4) : null,
    to: [(nth + 1) % places.length],
  }));
  const streets = Array.from({ length: squares.at(-1).street + 1 }, (_, street) => ({
    name,
    translations: {},
    plots: [...squares.keys()].filter((it) => squares[it].street === street),
  }));
  return { squares, streets };
}

const ring = (side) =>
  [(n) => [n, 0], (n) => [side, n], (n) => [side - n, side], (n) => [0, side - n]].flatMap((edge) =>
    Array.from({ length: side }, (_, nth) => edge(nth)),
  );
const centres = (board) => board.squares.map((_, square) => centreOf(board, square));
const loops = (path) => path.split('z').length - 1;

test('a road between neighbours is straight, with one arrow that points along it', () => {
  expect(roadsOf(boardOf(ring(1))).map(({ arrows }) => arrows)).toEqual([
    [{ x: 50, y: 0, angle: 0 }],
    [{ x: 100, y: 50, angle: 90 }],
    [{ x: 50, y: 100, angle: 180 }],
    [{ x: 0, y: 50, angle: -90 }],
  ]);
});

test('a road bows round the squares that it skips', () => {
  const board = boardOf([0, 1, 2, 3].map((column) => [column, 0]));
  for (const point of roadsOf(board).at(-1).points)
    for (const skipped of [1, 2])
      expect(apart(point, centreOf(board, skipped))).toBeGreaterThan(HALF);
});

test('the two roads between one pair of squares keep apart', () => {
  const [there, back] = roadsOf(boardOf([0, 1].map((column) => [column, 0])));
  expect(there.arrows.length).toBe(1);
  expect(apart(there.arrows[0], back.arrows[0])).toBeGreaterThan(30);
});

test('a small ring is filled with land, and a large one holds a lake', () => {
  const [small, large] = [4, 12].map((side) => new Relief(centres(boardOf(ring(side)))));
  expect(small.heightAt({ x: 200, y: 200 })).toBeGreaterThan(0);
  expect(loops(small.contour(0))).toBe(1);
  expect(large.heightAt({ x: 600, y: 600 })).toBeLessThan(0);
  expect(loops(large.contour(0))).toBe(2);
});

test('far parts are islands of their own, joined by bridges', () => {
  const island = islandOf(boardOf([...ring(1), ...ring(1).map(([x, y]) => [x + 20, y])]));
  expect(loops(island.shores.sand)).toBe(2);
  expect(island.roads.filter(({ bridge }) => bridge).map(({ from }) => from)).toEqual([3, 7]);
});

test('the largest map, scattered over the whole grid, has a bounded picture', () => {
  const board = boardOf(
    Array.from({ length: 160 }, (_, nth) => [(nth * 37) % 64, Math.floor(nth * 0.4)]),
  );
  const island = islandOf(board);
  expect(island.props.length).toBeLessThan(1400);
  expect(Object.values(island.shores).join()).not.toContain('NaN');
  for (const centre of centres(board)) expect(within(centre, island.bounds, -HALF)).toBe(true);
});

test.each(['Quay', 'Long Harbour Road', '灯笼街', 'W'.repeat(40)])(
  'signs for %s cover no square',
  (name) => {
    const board = boardOf(ring(6), name);
    const { signs } = islandOf(board);
    expect(signs.length).toBe(board.streets.length);
    for (const sign of signs)
      expect(centres(board).filter((it) => within(it, sign, HALF))).toEqual([]);
  },
);

test('nobody in a crowd hides another', () => {
  const spots = Array.from({ length: 13 }, (_, nth) => spotIn(nth, 13));
  for (const spot of spots) expect(spots.filter((it) => apart(it, spot) < 30)).toEqual([spot]);
});

test('arrow keys go to the nearest square that way, or stay', () => {
  const board = boardOf(ring(2));
  const all = [...board.squares.keys()];
  const keys = ['ArrowRight', 'ArrowDown', 'ArrowUp', 'a'];
  expect(keys.map((key) => squareToward(board, 0, key, all))).toEqual([1, 7, 0, undefined]);
  expect(squareToward(board, 0, 'ArrowRight', [4, 6])).toBe(4);
});

const frame = { width: 400, height: 200, bounds: { left: 0, top: 0, right: 1000, bottom: 1000 } };
const close = { x: 500, y: 500, zoom: 1 };

test('the camera draws back no further than the whole island, and stops at its edge', () => {
  expect(camera.zoomed(close, frame, 0.01, { x: 90, y: 90 })).toEqual({
    x: 500,
    y: 500,
    zoom: 0.2,
  });
  expect(camera.zoomed(close, frame, 99, { x: 0, y: 0 }).zoom).toBe(camera.CLOSEST);
  expect(camera.dragged(close, frame, { x: 9000, y: -30 })).toEqual({ x: 200, y: 530, zoom: 1 });
});

test('zooming keeps what is under the pointer there', () => {
  const { x, y, zoom } = camera.zoomed(close, frame, 1.5, { x: 90, y: -30 });
  expect(x + 90 / zoom).toBeCloseTo(590);
  expect(y - 30 / zoom).toBeCloseTo(470);
});

test('the camera moves no more than it must to show a box', () => {
  const show = (left, right) =>
    camera.showing(close, frame, { left, right, top: 450, bottom: 550 });
  expect(show(400, 600)).toEqual(close);
  expect(show(700, 800)).toEqual({ ...close, x: 600 });
  expect(show(100, 900)).toEqual({ ...close, zoom: 0.5 });
});
