// Where each piece of a board is drawn, and the way that it takes to get there.

import { tallness } from '../art/face';
import { plus, turned, type Box, type Point } from './geometry';
import type { Board, BoardPiece } from './read';
import type { Space } from './spaces';

export interface Placed extends Box {
  piece: BoardPiece;
  angle: number;
  /** On the top piece of a row that has had to close up: how many it has. */
  crowd?: number;
}

/** A road spans its edge, and a hex leaves room for what stands on its corners. */
function widthIn(space: Space | undefined, { kind, size }: BoardPiece): number {
  if (size || !space) return size ?? 1;
  if (space.joint === 'edge' && kind === 'road') return 1;
  const room = Math.min(space.width, space.height / tallness(kind));
  return space.shape === 'hex' ? room * 0.6 : room;
}

interface Slot {
  offset: Point;
  scale: number;
  crowd?: number;
}

/** For the `nth` of `count` pieces, each `width` wide. */
function slotOf(space: Space, width: number, nth: number, count: number): Slot {
  const { stack } = space;
  if (!stack) {
    const columns = Math.ceil(Math.sqrt(count));
    const [rows, row] = [Math.ceil(count / columns), Math.floor(nth / columns)];
    const inRow = Math.min(columns, count - row * columns);
    const pitch = Math.min(width, (Math.min(space.width, space.height) * 0.9) / columns);
    const offset = {
      x: ((nth % columns) - (inRow - 1) / 2) * pitch,
      y: (row - (rows - 1) / 2) * pitch,
    };
    return {
      offset,
      scale: count === 1 ? 1 : Math.min(1, Math.max((1.45 * pitch) / width, 1.5 / columns)),
    };
  }
  const top = nth === count - 1 && count > 1 ? count : undefined;
  if (!stack.x && !stack.y) {
    return { offset: { x: 0, y: -Math.min(nth, 5) * width * 0.05 }, scale: 1, crowd: top };
  }
  const room = Math.max(0, (stack.x ? space.width : space.height) - width);
  const step = Math.min(width, room / Math.max(1, count - 1));
  const along = nth * step - room / 2;
  const offset = turned({ x: stack.x * along, y: stack.y * along }, space.angle);
  return { offset, scale: 1, crowd: step < width * 0.85 ? top : undefined };
}

export function arrange({ spaces, pieces }: Pick<Board, 'spaces' | 'pieces'>): Placed[] {
  const [counts, placed] = [new Map<Space, number>(), new Map<Space, number>()];
  const spaceOf = ({ at }: BoardPiece) => (at === undefined ? undefined : spaces.get(at));
  const next = (tally: Map<Space, number>, space: Space) => {
    const nth = tally.get(space) ?? 0;
    tally.set(space, nth + 1);
    return nth;
  };
  for (const piece of pieces) {
    const space = spaceOf(piece);
    if (space && !piece.offset) next(counts, space);
  }
  return pieces.map((piece) => {
    const space = spaceOf(piece);
    const full = widthIn(space, piece);
    const { offset, scale, crowd }: Slot =
      space && !piece.offset
        ? slotOf(space, full, next(placed, space), counts.get(space) ?? 1)
        : { offset: piece.offset ?? { x: 0, y: 0 }, scale: 1 };
    return {
      piece,
      ...(space ? plus(space, offset) : offset),
      width: full * scale,
      height: full * scale * tallness(piece.kind),
      angle: (piece.angle ?? 0) + (piece.kind === 'road' ? (space?.angle ?? 0) : 0),
      crowd,
    };
  });
}

/** Longer than this, a move along a path is taken for a jump. */
const MOST_HOPS = 12;

/** The spaces that a piece passes between `from` and its own. */
export function hopsOf(board: Board, piece: BoardPiece, from: string): Space[] {
  const named = (names: string[]) => names.flatMap((name) => board.spaces.get(name) ?? []);
  if (piece.via?.length) return named(piece.via.filter((it) => it !== from && it !== piece.at));
  for (const { names, closed } of board.routes) {
    const [start, end] = [names.indexOf(from), names.indexOf(piece.at ?? '')];
    if (start < 0 || end < 0) continue;
    const passed = (closed && end < start ? [...names, ...names] : names).slice(
      start + 1,
      closed && end < start ? end + names.length : end,
    );
    return passed.length < MOST_HOPS ? named(passed) : [];
  }
  return [];
}
