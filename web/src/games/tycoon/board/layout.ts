// Where things lie on the board, in hundredths of its width. Play runs clockwise from the bottom
// right corner.

/** How far the ring of squares reaches in from the edge. */
export const DEPTH = 13.2;

export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
  side: 'bottom' | 'left' | 'top' | 'right';
  corner: boolean;
}

const SIDES = ['bottom', 'left', 'top', 'right'] as const;

/** A board of any length is dealt out over the four sides, each starting with its corner. */
export function cellOf(square: number, count: number): Cell {
  const start = (side: number) => Math.ceil((side * count) / 4);
  const nth = SIDES.findLastIndex((_, side) => start(side) <= square);
  const side = SIDES[nth] ?? 'bottom';
  const place = square - start(nth);
  const corner = place === 0;
  const breadth = corner ? DEPTH : (100 - 2 * DEPTH) / (start(nth + 1) - start(nth) - 1);
  const along = corner ? 0 : DEPTH + (place - 1) * breadth;
  const [back, far] = [100 - along - breadth, 100 - DEPTH];
  const [x, y] = (
    { bottom: [back, far], left: [0, back], top: [along, 0], right: [far, along] } as const
  )[side];
  const level = side === 'bottom' || side === 'top';
  return { x, y, width: level ? breadth : DEPTH, height: level ? DEPTH : breadth, side, corner };
}

/** The centre of the `nth` of `count` tokens in a cell. They stand below its name, in rows. */
export function spotIn(cell: Cell, nth: number, count: number): { x: number; y: number } {
  const perRow = Math.min(count, cell.corner ? 4 : 3);
  const rows = Math.ceil(count / perRow);
  const step = count === 2 ? 3.4 : cell.corner ? 2.9 : 2.2;
  const low = cell.corner || cell.width > cell.height ? 0.7 : 0.6;
  return {
    x: cell.x + cell.width / 2 + ((nth % perRow) - (perRow - 1) / 2) * step,
    y: cell.y + cell.height * low + (Math.floor(nth / perRow) - (rows - 1) / 2) * step,
  };
}

/** Where money goes to and comes from the bank. */
export const BANK = { x: 50, y: 24 };

const ARROWS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The square that a key leads to: arrows go as they point, and the page keys in order of play. */
export function squareAfter(key: string, square: number, count: number): number | undefined {
  const [next, previous] = [(square + 1) % count, (square + count - 1) % count];
  if (key === 'PageDown') return next;
  if (key === 'PageUp') return previous;
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const here = cellOf(square, count);
  const liesThatWay = (other: number) => {
    const { x, y } = cellOf(other, count);
    return (x - here.x) * arrow[0] + (y - here.y) * arrow[1] > 0.1;
  };
  return [next, previous].find(liesThatWay) ?? square;
}
