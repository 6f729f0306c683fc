// Lays out squares, intersections, hexes and paths, as the JSON of their spaces and shapes.

import { isFields, type Fields } from '../json';
import { expect, isAbsent, isNumber, listOf, Malformed, placeOf, stringOf } from '../parts/fields';
import { hexCornersOf, plus, turned, type Point } from './geometry';
import { pointsOf } from './shapes';

export interface Layout {
  spaces: Fields[];
  /** Under its spaces, unless they say `over`. */
  shapes: Fields[];
  /** The names of a path's spaces. */
  route?: { names: string[]; closed: boolean };
  /** For each corner and edge of a hex, the cells that it touches. */
  touching?: Map<string, string[]>;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const WOOD = ['#b98862', '#f0dab5'];

interface Cell extends Point {
  name: string;
  letter: string;
  number: number;
  column: number;
}

function gridOf(it: Fields): { columns: number; rows: number; cells: Cell[] } {
  const fits = (count: unknown): count is number =>
    Number.isInteger(count) && Number(count) >= 1 && Number(count) <= LETTERS.length;
  const [columns, rows] = [expect(it.columns, fits), expect(it.rows, fits)];
  const letters = [...(stringOf(it.letters) ?? LETTERS)];
  const cells = Array.from({ length: columns * rows }, (_, nth) => {
    const [column, row] = [nth % columns, Math.floor(nth / columns)];
    const [letter, number] = [letters[column], rows - row];
    if (!letter) throw new Malformed();
    return { name: letter + number, letter, number, column, x: column + 0.5, y: row + 0.5 };
  });
  return { columns, rows, cells };
}

/** Coordinates along the foot and the left side of the screen, whichever way the board is turned. */
function labelsOf(cells: Cell[], turn: number, offsets: [foot: Point, side: Point]) {
  const quarter = Math.round(turn / 90) * 90;
  const seen = cells.map((cell) => ({ cell, ...turned(cell, quarter) }));
  const foot = seen.reduce((most, it) => Math.max(most, it.y), -Infinity);
  const side = seen.reduce((least, it) => Math.min(least, it.x), Infinity);
  return seen.flatMap(({ cell, x, y }) => {
    // Text that is not a number is translated, and no coordinate should be.
    const letter = { text: `${cell.letter}\u200b` };
    const marks = quarter % 180 ? [cell.number, letter] : [letter, cell.number];
    return [y > foot - 0.5, x < side + 0.5].flatMap((isThere, nth) => {
      const at = plus(cell, turned(offsets[nth ? 1 : 0], -quarter));
      return isThere ? { cell, label: { shape: 'text', ...at, text: marks[nth], over: true } } : [];
    });
  });
}

function squares(it: Fields, turn: number): Layout {
  const { cells } = gridOf(it);
  const fills = isAbsent(it.fills) ? WOOD : listOf(it.fills);
  const fill = (cell: Cell, on = 0) => fills[(cell.column + cell.number - 1 + on) % fills.length];
  const corners: [Point, Point] = [
    { x: 0.39, y: 0.36 },
    { x: -0.38, y: -0.35 },
  ];
  const labels = it.labels === false ? [] : labelsOf(cells, turn, corners);
  return {
    spaces: cells.map((cell) => ({ name: cell.name, x: cell.x, y: cell.y, fill: fill(cell) })),
    shapes: labels.map(({ cell, label }) => {
      return { ...label, size: 0.23, bold: true, fill: fills.length > 1 ? fill(cell, 1) : '#0009' };
    }),
  };
}

function intersections(it: Fields, turn: number): Layout {
  const { columns, rows, cells } = gridOf(it);
  const stroke = it.stroke ?? '#2b1d0e';
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count }, (_, nth) => line(nth + 0.5)).join('');
  const d =
    lines(columns, (x) => `M${x} .5V${rows - 0.5}`) +
    lines(rows, (y) => `M.5 ${y}H${columns - 0.5}`);
  const frame = { shape: 'rect', x: 0.5, y: 0.5, width: columns - 1, height: rows - 1 };
  const dots = cells.filter(({ name }) => listOf(it.dots).includes(name));
  const size = 0.2 + Math.max(columns, rows) / 70;
  const margins: [Point, Point] = [
    { x: 0, y: 0.5 + size / 2 },
    { x: -0.5 - size / 2, y: 0 },
  ];
  const labels = it.labels === false ? [] : labelsOf(cells, turn, margins);
  return {
    spaces: cells.map(({ name, x, y }) => ({ name, x, y, shape: 'circle' })),
    shapes: [
      { shape: 'path', d, stroke, stroke_width: 0.032 },
      { ...frame, stroke, stroke_width: 0.055 },
      ...dots.map(({ x, y }) => ({ shape: 'circle', x, y, radius: 0.1, fill: stroke })),
      ...labels.map(({ label }) => ({ ...label, size, fill: stroke, opacity: 0.8 })),
    ],
  };
}

/** Clockwise from the top: the steps to the cell that names it, and its side of that cell. */
const HEX_CORNERS = ['0 0 n', '1 -1 s', '0 1 n', '0 0 s', '-1 1 n', '0 -1 s'];
const HEX_EDGES = ['0 0 ne', '0 0 e', '0 0 se', '-1 1 ne', '-1 0 e', '0 -1 se'];
/** Those that keep a road's top side up. */
const EDGE_ANGLES = [30, 90, -30];

function hexes({ cells, ...paint }: Fields): Layout {
  const [spaces, joints] = [[] as Fields[], new Map<string, Fields>()];
  const touching = new Map<string, string[]>();
  for (const cell of listOf(cells).map((each) => expect(each, isFields))) {
    const [q, r] = [expect(cell.q, isNumber), expect(cell.r, isNumber)];
    const box = { x: Math.sqrt(3) * (q + r / 2), y: 1.5 * r, width: Math.sqrt(3), height: 2 };
    spaces.push({ ...paint, ...cell, ...box, name: `${q},${r}`, shape: 'hex' });

    const join = (steps: string | undefined, fields: Fields) => {
      const [dq, dr, side] = steps?.split(' ') ?? [];
      const name = `${q + Number(dq)},${r + Number(dr)},${side}`;
      joints.set(name, { name, shape: 'circle', ...fields });
      touching.set(name, [...(touching.get(name) ?? []), `${q},${r}`]);
    };
    hexCornersOf(box).forEach((corner, nth) => {
      const angle = 30 + 60 * nth;
      const middle = plus(corner, turned({ x: 0.5, y: 0 }, angle));
      join(HEX_CORNERS[nth], { ...corner, size: 0.66, joint: 'corner' });
      join(HEX_EDGES[nth], { ...middle, size: 0.6, angle: EDGE_ANGLES[nth % 3], joint: 'edge' });
    });
  }
  return { spaces: [...spaces, ...joints.values()], shapes: [], touching };
}

function path({ points, prefix, closed, line, ...fields }: Fields): Layout {
  const spaces = pointsOf(points).map((point, nth) => ({
    ...fields,
    ...point,
    name: `${placeOf(prefix) ?? ''}${nth + 1}`,
  }));
  const width = isNumber(fields.size) ? fields.size / 4 : 0.25;
  const road = { shape: closed ? 'polygon' : 'line', points, stroke: line, stroke_width: width };
  const route = { names: spaces.map((it) => it.name), closed: closed === true };
  return { spaces, shapes: isAbsent(line) ? [] : [road], route };
}

const LAYOUTS = new Map(Object.entries({ squares, intersections, hexes, path }));

/** An entry of a board's `spaces`, which is a layout or else one space. */
export function layOut(entry: Fields, turn: number): Layout {
  if (entry.layout === undefined) return { spaces: [entry], shapes: [] };
  const lay = LAYOUTS.get(String(entry.layout));
  if (!lay) throw new Malformed();
  return lay(entry, turn);
}
