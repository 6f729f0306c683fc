// A board's named places, and the shapes that draw them.

import { inkOn } from '../art/paint';
import type { Fields } from '../json';
import { keyOf, numberOf, oneOf, stringOf, wordsOf } from '../parts/fields';
import type { Pressable } from '../parts/piece';
import type { Company } from '../words';
import { hexCornersOf, turned, type Box, type Point } from './geometry';
import { lengthOf, NO_PAINT, paintOf, pointOf, type Outline, type Shape } from './shapes';

const STACKS: Record<string, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  pile: { x: 0, y: 0 },
};

/** Its centre and its angle are those on the screen. */
export interface Space extends Box, Pressable {
  id: string;
  angle: number;
  shape: 'square' | 'circle' | 'hex';
  /** What it is called, if not by its `id`. */
  label?: string;
  /** It is a hex's corner or edge. */
  joint?: 'corner' | 'edge';
  /** The way that its row of pieces runs, before it is rotated. In a pile they run nowhere. */
  stack?: Point;
  first?: boolean;
  /** What draws it. */
  shapes: Shape[];
}

const MARKED = { ...NO_PAINT, fill: ['#ffd83d73'] };

export function spaceOf(company: Company, id: string, it: Fields, turn: number): Space {
  const shape = oneOf(it.shape, ['circle', 'hex'] as const) ?? 'square';
  const size = lengthOf(it.size, 1);
  const width = lengthOf(it.width, size);
  const height = lengthOf(it.height, shape === 'hex' ? (width * 2) / Math.sqrt(3) : size);
  const box = { ...turned(pointOf(it), turn), width, height };
  const angle = turn + (numberOf(it.angle) ?? 0);
  const outlines: Record<typeof shape, Outline> = {
    square: { shape: 'rect', box, angle },
    circle: { shape: 'circle', box },
    hex: { shape: 'polygon', points: hexCornersOf(box, angle) },
  };

  const [outline, paint] = [outlines[shape], paintOf(company, it)];
  const [picture, text] = [stringOf(it.picture), wordsOf(company, it.text)];
  const shapes: Shape[] = [];
  if (paint.fill.length || paint.stroke) shapes.push({ ...outline, ...paint });
  if (picture) {
    const clip = shape === 'square' ? undefined : shape;
    shapes.push({ ...NO_PAINT, shape: 'picture', box, angle: 0, picture, clip });
    if (paint.stroke) shapes.push({ ...outline, ...paint, fill: [], texture: undefined });
  }
  if (it.marked === true) shapes.push({ ...outline, ...MARKED });
  if (text) {
    const size = Math.min(0.45 * height, (1.6 * width) / (widthInLetters(text) + 1.5));
    const fill = [inkOn(paint.fill[0] ?? 'white')];
    shapes.push({ ...NO_PAINT, shape: 'text', at: box, text, size, bold: true, fill });
  }
  return {
    ...box,
    id,
    angle,
    shape,
    shapes,
    label: wordsOf(company, it.label) ?? text,
    joint: oneOf(it.joint, ['corner', 'edge'] as const),
    stack: STACKS[oneOf(it.stack, Object.keys(STACKS)) ?? ''],
    choice: keyOf(it.choice),
    first: it.first === true,
  };
}

/** A Chinese character is as wide as two letters. */
const widthInLetters = (text: string) =>
  [...text].reduce((sum, it) => sum + (it > '\u2000' ? 2 : 1), 0);
