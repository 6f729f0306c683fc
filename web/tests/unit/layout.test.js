import { expect, test } from 'vitest';
import { cellOf, DEPTH } from '../../src/games/tycoon/board/layout';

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
