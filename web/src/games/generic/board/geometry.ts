// Points and boxes on a board. `y` runs down, and angles are in degrees, clockwise.

export interface Point {
  x: number;
  y: number;
}

/** By its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Turns a point about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const outline = (box: Box, corners: [number, number][], angle: number) =>
  corners.map(([x, y]) => plus(box, turned({ x: x * box.width, y: y * box.height }, angle)));

export const cornersOf = (box: Box, angle = 0): Point[] =>
  outline(
    box,
    [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
    angle,
  );

/** Clockwise from its top point. */
export const hexCornersOf = (box: Box, angle = 0): Point[] =>
  outline(
    box,
    [
      [0, -0.5],
      [0.5, -0.25],
      [0.5, 0.25],
      [0, 0.5],
      [-0.5, 0.25],
      [-0.5, -0.25],
    ],
    angle,
  );

/** The least box that holds all the points, and is never flat. */
export function boundsOf(points: Point[]): Box {
  const span = (axis: 'x' | 'y') => {
    const least = points.reduce((sofar, it) => Math.min(sofar, it[axis]), points[0]?.[axis] ?? 0);
    const most = points.reduce((sofar, it) => Math.max(sofar, it[axis]), least);
    return [(least + most) / 2, most - least || 1] as const;
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** On the screen. */
export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
