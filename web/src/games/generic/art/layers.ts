// A drawing is a list of flat paths. None refers to a gradient or a clip by its id, so a copy of
// its DOM looks the same wherever it is put, whatever becomes of the original.

import { markOf } from '../../../ui/marks';

export interface Layer {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  transform?: string;
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** A seat's mark, centred on a point. */
export const markLayer = (
  seat: number,
  x: number,
  y: number,
  size: number,
  fill: string,
): Layer => ({
  d: markOf(seat).path,
  fill,
  transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
});

/** The soft shadow of something that stands on `y`, in the middle of the box. */
export const footShadow = (y: number, radius: number): Layer[] =>
  [2, 4.5, 7].map((spread) => ({
    d: oval(51, y, radius + spread, 2 + spread * 0.6),
    fill: '#00000018',
  }));
