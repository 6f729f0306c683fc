// The rules of four in a row, shared by the Node servers and the driver.

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

export interface Position {
  /** Row by row from the bottom: 0 is empty, 1 and 2 are the players' discs. */
  board: number[];
  moves: number;
  /** The winner's disc, or 0. */
  winner: number;
  over: boolean;
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export const emptyBoard = () => Array<number>(CELLS).fill(0);

/** The cell where a disc dropped in `column` lands, or -1 if the move is illegal. */
export function landingCell(board: ArrayLike<number>, column: number): number {
  if (!Number.isInteger(column) || column < 0 || column >= COLUMNS) return -1;
  for (let cell = column; cell < CELLS; cell += COLUMNS) if (board[cell] === 0) return cell;
  return -1;
}

/** Whether the disc in `cell` completes a line of four. */
export function wins(board: ArrayLike<number>, cell: number): boolean {
  const disc = board[cell];
  const run = (up: number, right: number) => {
    let length = 0;
    let r = Math.floor(cell / COLUMNS) + up;
    let c = (cell % COLUMNS) + right;
    while (r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && board[r * COLUMNS + c] === disc) {
      length++;
      r += up;
      c += right;
    }
    return length;
  };
  return DIRECTIONS.some(([up, right]) => run(up, right) + run(-up, -right) >= 3);
}
