import { expect, test } from 'vitest';
import { cellOf, DEPTH, squareAfter } from '../../src/games/tycoon/board/layout';

const overlap = (a, b, start, size) =>
  Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);

test.for([13, 26, 40, 63, 64])('%i squares fill the ring, each beside the next', (count) => {
  const cells = Array.from({ length: count }, (_, square) => cellOf(square, count));
  const area = cells.reduce((sum, { width, height }) => sum + width * height, 0);
  expect(area).toBeCloseTo(100 ** 2 - (100 - 2 * DEPTH) ** 2);
  cells.forEach((cell, square) => {
    const next = cells[(square + 1) % count];
    const shared = [overlap(cell, next, 'x', 'width'), overlap(cell, next, 'y', 'height')];
    expect(Math.min(...shared)).toBeCloseTo(0);
    expect(Math.max(...shared)).toBeCloseTo(DEPTH);
  });
});

test('arrows go as they point, all the way round and back', () => {
  const walk = (arrows) => {
    let square = 0;
    const keys = arrows.flatMap((arrow) => Array(10).fill(`Arrow${arrow}`));
    return keys.map((key) => (square = squareAfter(key, square, 40)));
  };
  const lap = Array.from({ length: 39 }, (_, nth) => nth + 1);
  expect(walk(['Left', 'Up', 'Right', 'Down'])).toEqual([...lap, 0]);
  expect(walk(['Up', 'Left', 'Down', 'Right'])).toEqual([...lap.toReversed(), 0]);
  expect(squareAfter('ArrowUp', 5, 40)).toBe(5);
  expect(squareAfter('Tab', 5, 40)).toBeUndefined();
});
