// Pieces that are turned on a lathe, seen from the side and lit from the left.
//
// A profile is the right edge of one section, from top to bottom: a path of absolute M, L, Q and C
// commands, in which x is the distance from the axis. The axis is the middle of a box 100 wide.

import type { Layer } from './layers';
import type { Tones } from './paint';

/** Paths: the outline of each section, and areas that darken or lighten it where they overlap. */
export interface Solid {
  body: string;
  shades: string[];
  lights: string[];
}

const POINTS: Record<string, number> = { M: 1, L: 1, Q: 2, C: 3 };

/** The area between two copies of a profile, whose distances from the axis are scaled. */
function band(profile: string, from: number, to: number): string {
  const commands = profile.match(/[LQC]/g) ?? [];
  const pairs = [...profile.matchAll(/([\d.]+) ([\d.]+)/g)];
  const edge = (scale: number) =>
    pairs.map(([, x, y]) => `${+(50 + Number(x) * scale).toFixed(2)} ${y}`);
  const trace = (steps: string[], points: string[]) =>
    steps.map((step) => step + points.splice(0, POINTS[step]).join(' ')).join('');
  const down = trace(['M', ...commands], edge(to));
  return `${down}${trace(['L', ...commands.reverse()], edge(from).reverse())}Z`;
}

export function turn(...profiles: string[]): Solid {
  const bands = (from: number, to: number) => profiles.map((it) => band(it, from, to)).join('');
  return {
    body: bands(-1, 1),
    shades: [0.15, 0.35, 0.52, 0.7].map((from) => bands(from, 1)),
    lights: [0.32, 0.2, 0.09].map((half) => bands(-0.52 - half, -0.52 + half)),
  };
}

/** The profile of a rounded ring. */
export function ring(top: number, bottom: number, radius: number): string {
  const round = (bottom - top) / 2;
  const [inner, outer] = [radius - round, radius + round / 3];
  return `M${inner} ${top}C${outer} ${top} ${outer} ${bottom} ${inner} ${bottom}`;
}

/** Later solids stand in front of earlier ones, all within one heavy outline and its `halo`. */
export function paintSolids(solids: Solid[], tones: Tones, halo: string): Layer[] {
  const whole = solids.map((it) => it.body).join('');
  const wash = (areas: string[], fill: string) =>
    areas.map((d) => ({ d, fill, opacity: 1 - 0.25 ** (1 / areas.length) }));
  return [
    { d: whole, stroke: halo, width: 8 },
    { d: whole, stroke: tones.outline, width: 4.8 },
    ...solids.flatMap(({ body, shades, lights }) => [
      { d: body, fill: tones.base },
      ...wash(shades, tones.shade),
      ...wash(lights, tones.light),
      { d: body, stroke: tones.outline, width: 1.1, opacity: 0.75 },
    ]),
  ];
}
