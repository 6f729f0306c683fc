/** The cells of a 3 × 3 grid that each face fills. */
const CELLS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** The centres of a die's pips, in a box of 24 × 24. Only 1 to 6 have any. */
export const pipsOf = (face: number | undefined): [x: number, y: number][] =>
  [...(CELLS[face ?? 0] ?? '')]
    .map(Number)
    .map((it) => [6 + (it % 3) * 6, 6 + Math.floor(it / 3) * 6]);
