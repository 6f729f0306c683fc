// A board's artwork, read and turned, so that its coordinates are those of the screen.

import { markOf } from '../../../ui/marks';
import { fillOf } from '../art/paint';
import type { Fields } from '../json';
import {
  colourOf,
  expect,
  isList,
  isNumber,
  isString,
  listOf,
  Malformed,
  numberOf,
  oneOf,
  seatOf,
  wordsOf,
} from '../parts/fields';
import type { Company } from '../words';
import { cornersOf, turned, type Box, type Point } from './geometry';

export const TEXTURES = ['wood', 'felt', 'water'] as const;

/** Its colours are those of CSS. */
export interface Paint {
  /** None, one, or the two ends of a gradient. */
  fill: string[];
  texture?: (typeof TEXTURES)[number];
  stroke?: string;
  strokeWidth: number;
  dashed?: boolean;
  opacity?: number;
}

export type Outline =
  | { shape: 'rect'; box: Box; angle: number; radius?: number }
  | { shape: 'circle'; box: Box }
  | { shape: 'polygon' | 'line'; points: Point[] }
  | { shape: 'path'; d: string; angle: number }
  | { shape: 'text'; at: Point; text: string; size: number; bold?: boolean }
  | { shape: 'picture'; box: Box; angle: number; picture: string; clip?: 'circle' | 'hex' };

export type Shape = Outline & Paint;

export const NO_PAINT: Paint = { fill: [], strokeWidth: 0.04 };

export function paintOf(company: Company, it: Fields): Paint {
  const css = (colour: unknown) => [colourOf(colour)].flatMap((own) => (own ? fillOf(own) : []));
  const seat = seatOf(company, it.seat);
  const fill = (isList(it.fill) ? it.fill.slice(0, 2) : [it.fill]).flatMap(css);
  return {
    fill: seat === undefined ? fill : [markOf(seat).colour],
    texture: oneOf(it.texture, TEXTURES),
    stroke: css(it.stroke)[0],
    strokeWidth: lengthOf(it.stroke_width, NO_PAINT.strokeWidth),
    dashed: it.dashed === true,
    opacity: numberOf(it.opacity),
  };
}

/** Without `usual`, it must be there. */
export function lengthOf(it: unknown, usual?: number): number {
  const length = expect(numberOf(it) ?? usual, isNumber);
  if (length < 0) throw new Malformed();
  return length;
}

export const pointOf = ({ x, y }: Fields): Point => ({
  x: expect(x, isNumber),
  y: expect(y, isNumber),
});

export const pointsOf = (list: unknown): Point[] =>
  listOf(list).map((pair) => pointOf({ x: listOf(pair)[0], y: listOf(pair)[1] }));

function outlineOf(company: Company, it: Fields, turn: number): Outline {
  const centre = () => turned(pointOf(it), turn);
  function boxFromCorner(): Box {
    const [{ x, y }, width, height] = [pointOf(it), lengthOf(it.width), lengthOf(it.height)];
    return { ...turned({ x: x + width / 2, y: y + height / 2 }, turn), width, height };
  }
  switch (it.shape) {
    case 'rect':
      return { shape: 'rect', box: boxFromCorner(), angle: turn, radius: lengthOf(it.radius, 0) };
    case 'circle': {
      const width = 2 * lengthOf(it.radius);
      return { shape: 'circle', box: { ...centre(), width, height: width } };
    }
    case 'polygon':
    case 'line':
      return { shape: it.shape, points: pointsOf(it.points).map((each) => turned(each, turn)) };
    case 'path':
      return { shape: 'path', d: expect(it.d, isString), angle: turn };
    case 'text': {
      const [text, size] = [wordsOf(company, it.text) ?? '', lengthOf(it.size, 0.4)];
      return { shape: 'text', at: centre(), text, size, bold: it.bold === true };
    }
    case 'picture': {
      const picture = expect(it.picture, isString);
      return { shape: 'picture', box: boxFromCorner(), angle: turn, picture };
    }
  }
  throw new Malformed();
}

export const shapeOf = (company: Company, it: Fields, turn: number): Shape => ({
  ...outlineOf(company, it, turn),
  ...paintOf(company, it),
});

/** Points that the board must have room for. */
export function extentOf(it: Outline): Point[] {
  if ('box' in it) return cornersOf(it.box, 'angle' in it ? it.angle : 0);
  if (it.shape === 'text') return cornersOf({ ...it.at, width: it.size, height: it.size });
  return 'points' in it ? it.points : [];
}
