import { oval } from './layers';

/** Cells of a three by three grid, in reading order. */
const CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One path of all its pips, or nothing for a value that is written instead. */
export const diePips = (value = 0): string | undefined =>
  CELLS[value - 1]
    ?.map((cell) =>
      oval(28 + (cell % 3) * 22, 27 + Math.floor(cell / 3) * 22, value > 1 ? 8.3 : 11),
    )
    .join('');
