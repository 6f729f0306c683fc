// The pieces that have an outline of their own, drawn in a box 100 wide.

import { chessman } from './chessmen';
import type { Kind } from './face';
import { paintSolids, turn } from './lathe';
import { footShadow, markLayer, oval, type Layer } from './layers';
import { inkOn, mix, tonesOf, type Tones } from './paint';

/** A pale rim, which sets a piece off from ground of its own colour. */
const HALO = '#fffdf6b0';

const PAWN = [
  turn('M10 37C13 52 25 65 32 76Q35 80 34.5 84C33 91 14 93.5 0 93.5'),
  {
    body: oval(50, 25, 19),
    shades: [19.2, 20, 22.5, 30].map(
      (radius) => `M63 11.2A19 19 0 0 1 37 38.8 ${radius} ${radius} 0 0 0 63 11.2Z`,
    ),
    lights: [11, 9, 7, 5, 3.5].map((radius) => oval(44.5, 18, radius)),
  },
];

/** A block of wood, from its whole outline and the faces that are lighter or darker than its front. */
function block(tones: Tones, outline: string, light: string, shade: string): Layer[] {
  const edge = { stroke: tones.outline, width: 1.2 };
  return [
    ...[11, 15].map((width) => ({
      d: outline,
      stroke: '#00000018',
      width,
      transform: 'translate(1 3)',
    })),
    { d: outline, stroke: HALO, width: 10.5 },
    { d: outline, stroke: tones.outline, width: 6 },
    { d: outline, fill: tones.base },
    { d: shade, fill: tones.shade, ...edge },
    { d: light, fill: mix(tones.base, tones.light, 0.8), ...edge },
  ];
}

const house = (tones: Tones) =>
  block(
    tones,
    'M16 87V50H11L39 20 61 12 88 42 84 44V77L62 87Z',
    'M39 20 61 12 88 42 67 51Z',
    'M62 46l5 5 17-7V77L62 87Z',
  );

const city = (tones: Tones): Layer[] => [
  ...block(
    tones,
    'M7 92V35H4L24 9 38 5 57 31 54 32V46H84L95 61 93 62V85L79 92Z',
    'M24 9 38 5 57 31 44 36ZM41 50l13-4H84L95 61 81 67H41Z',
    'M41 32l3 4 10-4V46L41 50ZM79 67h2l12-5V85L79 92Z',
  ),
  {
    d: 'M19 50V39a5 5 0 0 1 10 0V50ZM48 84v-8a4 4 0 0 1 8 0v8zM64 84v-8a4 4 0 0 1 8 0v8z',
    fill: tones.detail,
  },
];

/** Its shadow and its bevels are the same all round, since it is shown at any angle. */
function road(tones: Tones): Layer[] {
  const d = 'M12 42H88V58H12Z';
  return [
    { d, stroke: '#00000018', width: 13 },
    { d, stroke: HALO, width: 9 },
    { d, stroke: tones.outline, width: 5.5 },
    { d, fill: tones.base, stroke: mix(tones.base, tones.shade, 0.5), width: 1.5 },
    { d: 'M17 47.5H83', stroke: tones.light, width: 3.5, opacity: 0.8 },
  ];
}

/** `owner` is the seat whose mark it bears, if any. */
export function figure(kind: Kind, colour: string, owner?: number): Layer[] {
  const tones = tonesOf(colour);
  const mark = (x: number, y: number, size: number) =>
    owner === undefined ? [] : [markLayer(owner, x, y, size, inkOn(colour))];
  switch (kind) {
    case 'pawn':
      return [...footShadow(90, 33), ...paintSolids(PAWN, tones, HALO), ...mark(50, 71, 33)];
    case 'house': {
      const door = { d: 'M31 87V67a8 8 0 0 1 16 0V87Z', fill: tones.detail };
      return [...house(tones), ...(owner === undefined ? [door] : mark(39, 63, 35))];
    }
    case 'city': {
      const gate = { d: 'M16 92V74a8 8 0 0 1 16 0V92Z', fill: tones.detail };
      return [...city(tones), ...(owner === undefined ? [gate] : mark(25, 72, 30))];
    }
    case 'road':
      return road(tones);
    default:
      return chessman(kind, tones);
  }
}
