// The plane that a map is drawn on, and the roads across it.

import type { Square } from '../../../generated/isle';
import type { Layout } from '../shapes';

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** From one square's centre to its neighbour's. */
export const CELL = 100;
/** From a square's centre to its edge. */
export const HALF = 38;

export const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

const degrees = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export const written = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

export function centreOf(board: Layout, square: Square): Point {
  const [column, row] = board.squares[square]?.at ?? [0, 0];
  return { x: column * CELL, y: row * CELL };
}

export function boxRound(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const within = ({ x, y }: Point, box: Box, margin = 0): boolean =>
  x > box.left - margin &&
  x < box.right + margin &&
  y > box.top - margin &&
  y < box.bottom + margin;

export interface Road {
  from: Square;
  to: Square;
  /** From centre to centre, evenly spaced, and always odd in number. */
  points: Point[];
  /** Where its direction is marked. */
  arrows: (Point & { angle: number })[];
  /** It leaves a fork. */
  branch: boolean;
  /** It is too long to have land made for it. */
  bridge: boolean;
}

const MOST_ARROWS = 12;
const LONGEST_ON_LAND = 3.5 * CELL;
/** How far a road may bow to one side, in the order of preference. */
const BOWS = [0, 70, -70, 130, -130];

function bowed(from: Point, to: Point, bow: number): Point[] {
  const length = apart(from, to);
  const parts =
    2 * Math.max(Math.abs(bow) > HALF ? 3 : 1, Math.min(MOST_ARROWS, Math.round(length / CELL)));
  return Array.from({ length: parts + 1 }, (_, nth) => {
    const { x, y } = between(from, to, nth / parts);
    const aside = (bow * Math.sin((Math.PI * nth) / parts)) / length;
    return { x: x - (to.y - from.y) * aside, y: y + (to.x - from.x) * aside };
  });
}

/** A road bows round the squares in its way, and apart from one that comes straight back. */
export function roadsOf(board: Layout): Road[] {
  const centres = board.squares.map((_, square) => centreOf(board, square));
  return board.squares.flatMap((space, from) =>
    space.to.map((to) => {
      const others = centres.filter((_, square) => square !== from && square !== to);
      const blocked = (points: Point[]) =>
        others.filter((other) => points.some((it) => apart(it, other) < HALF + 22)).length;
      const bows = board.squares[to]?.to.includes(from) ? [18, 70, 130] : BOWS;
      const [start, end] = [centreOf(board, from), centreOf(board, to)];
      let [points, least]: [Point[], number] = [[], Infinity];
      for (const bow of bows) {
        const next = bowed(start, end, bow);
        const count = blocked(next);
        if (count < least) [points, least] = [next, count];
        if (!least) break;
      }
      const arrows = points.flatMap((point, nth) => {
        const [before, next] = [points[nth - 1], points[nth + 1]];
        return before && next && nth % 2 ? [{ ...point, angle: degrees(before, next) }] : [];
      });
      const bridge = apart(start, end) > LONGEST_ON_LAND;
      return { from, to, points, arrows, branch: space.to.length > 1, bridge };
    }),
  );
}

/** Where the `nth` of a `crowd` on one square stands, from its centre. The last are in front. */
export function spotIn(nth: number, crowd: number): Point {
  const most = crowd > 6 ? 4 : 3;
  const place = crowd - 1 - nth;
  const row = Math.floor(place / most);
  const abreast = Math.min(most, crowd - row * most);
  return { x: crowd === 1 ? 20 : ((abreast - 1) / 2 - (place % most)) * 40, y: 6 - row * 42 };
}

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest of `among` that lies the way of an arrow key, or `from` if there is none. */
export function squareToward(board: Layout, from: Square, key: string, among: readonly Square[]) {
  const heading = HEADINGS[key];
  if (!heading) return undefined;
  const here = centreOf(board, from);
  const cost = (square: Square) => {
    const there = centreOf(board, square);
    const [x, y] = [there.x - here.x, there.y - here.y];
    const ahead = x * heading.x + y * heading.y;
    return ahead > 0 ? ahead + 2 * Math.abs(x * heading.y + y * heading.x) : Infinity;
  };
  return among.reduce((best, square) => (cost(square) < cost(best) ? square : best), from);
}
