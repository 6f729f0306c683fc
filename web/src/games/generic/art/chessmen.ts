import type { Kind } from './face';
import { paintSolids, ring, turn, type Solid } from './lathe';
import { footShadow, oval, type Layer } from './layers';
import type { Tones } from './paint';

interface Chessman {
  /** The radius of its base. */
  foot: number;
  solids: Solid[];
  /** How much it is widened, to fill a small square. */
  stretch: number;
  /** Lines that are cut into it, and hollows. */
  lines?: string;
  hollows?: string;
}

/** Profiles of a base, whose top is as wide as the `stem` that ends on it. */
const base = (stem: number, foot: number) => [
  ring(73, 77, stem + 3),
  `M${stem + 1} 77C${stem + 3} 79.5 ${foot} 79 ${foot - 1.5} 85.5`,
  `M${foot - 2} 85.5Q${foot} 85.5 ${foot} 87.5L${foot} 90Q${foot} 91.5 ${foot - 2} 91.5`,
];

const ROYAL_STEM = [
  ring(45, 50, 18.5),
  ring(50, 53.5, 13.5),
  'M9.5 53.5Q9.5 67 17 73',
  ...base(17, 29),
];

const CORONET: Solid = {
  body: 'M37.5 45Q35 33 25 20L37 29 37 14.5 45 27 50 11 55 27 63 14.5 63 29 75 20Q65 33 62.5 45Z',
  shades: [
    'M53 45 55 27 63 14.5V29L75 20Q65 33 62.5 45Z',
    'M57.5 45 63 29 75 20Q65 33 62.5 45ZM50 11l5 16-3 4z',
  ],
  lights: ['M41 45 37 29V14.5L45 27 46.5 45Z', 'M42.5 45 39 22l3.5 7 2 16z'],
};

const PEARLS: Solid = {
  body:
    oval(24.5, 19, 3) +
    oval(36.5, 12.5, 3) +
    oval(50, 9.5, 3.4) +
    oval(63.5, 12.5, 3) +
    oval(75.5, 19, 3),
  shades: [],
  lights: [
    oval(24, 18.3, 1.4) +
      oval(36, 11.8, 1.4) +
      oval(49.3, 8.7, 1.6) +
      oval(63, 11.8, 1.4) +
      oval(75, 18.3, 1.4),
  ],
};

const BATTLEMENTS: Solid = {
  body: 'M26.5 15h11v8h6.5v-8h12v8h6.5v-8h11l-1 18h-45z',
  shades: ['M54 15h2v8h6.5v-8h11l-1 18H54z', 'M62.5 15h11l-1 18h-10z', 'M67 15h6.5l-1 18h-6z'],
  lights: ['M30 15h7.5v8H44v10H31z', 'M34 15h3.5v8h3v10h-6z'],
};

const MANE: Solid = {
  body: 'M47 15C73 12 88 42 70.5 73H58Z',
  shades: ['M47 15C73 12 88 42 70.5 73H58Z'],
  lights: [],
};

const HORSE: Solid = {
  body:
    'M32 73C29 62 41 57 46 46 42 49 38 49.5 35 49.5 31 50.5 29 55 25.5 57.5Q22.5 59 21 57' +
    'L24.5 52 18 55.5C14 54.5 12 51 13.5 47.5 17 41 22 35 24.5 29Q27 22 34 19L33.5 8.5' +
    'Q39 10.5 42 16L46 8Q50 13 50 20C68 24 75 45 67 73Z',
  shades: [
    'M50 20C68 24 75 45 67 73H53C64 54 64 32 50 20ZM46 46Q52 41 51 33 57 48 40 56Z',
    'M50 20C68 24 75 45 67 73H59C68 52 67 30 50 20ZM46 46Q40 50 35 49.5 31 50.5 29 54 30 47 36 46.5T46 46',
    'M50 20C68 24 75 45 67 73H63C71 50 68 28 50 20Z',
  ],
  lights: [
    'M36 73C35 63 46 59 51 50 50 60 43 64 44 73ZM16 47C21 39 25 35 27 29Q30 22 39 21C30 27 31 35 16 47Z',
    'M38 73Q38 64 47 57 41 65 41.5 73ZM39 42C45 40 47 34 45 28 50 34 48 43 39 42Z',
  ],
};

const CHESSMEN: Partial<Record<Kind, Chessman>> = {
  chess_king: {
    foot: 29,
    stretch: 1.1,
    solids: [
      {
        body: 'M45.5 4.5h9l-1.3 6.3 8.3-1.3v9l-8.3-1.3L54.5 24h-9l1.3-6.8-8.3 1.3v-9l8.3 1.3z',
        shades: ['M50 14l11.5 4.5-8.3-1.3L54.5 24H50zl4.5-9.5H50z'],
        lights: ['M50 14 45.5 4.5H50zL38.5 9.5V14z'],
      },
      turn('M4 23.5Q14 24 18 28', ring(28, 32.5, 22.5), 'M20 32.5Q13.5 38 12.5 45', ...ROYAL_STEM),
    ],
  },
  chess_queen: {
    foot: 29,
    stretch: 1.1,
    solids: [CORONET, PEARLS, turn(...ROYAL_STEM)],
    lines: 'M36.5 38Q50 34.5 63.5 38',
  },
  chess_rook: {
    foot: 28,
    stretch: 1.06,
    solids: [
      BATTLEMENTS,
      turn('M22.5 33Q21 38 15.5 39.5', 'M14.5 39.5Q14.5 62 19 73', ...base(19, 28)),
    ],
    lines: 'M36 50H64M35 61H65M50 40V50M43 50V61M57 50V61M50 61V72',
  },
  chess_bishop: {
    foot: 26,
    stretch: 1.14,
    solids: [
      turn(
        'M0 8C6 8 6 17 0 17',
        'M1.5 17C10 23 17 31 17 39Q17 47 10 51',
        ring(51, 56, 17),
        'M8.5 56Q8.5 68 15 73',
        ...base(15, 26),
      ),
    ],
    hollows: 'M58 23.5l3 3.2L51.5 40q-3.5 1-2.5-2.5z',
  },
  chess_knight: {
    foot: 28,
    stretch: 1.04,
    solids: [MANE, HORSE, turn(...base(19.5, 28))],
    lines:
      'M46 46Q51 41 50.5 34M56 21l3-4M62 26l5-4M66.5 33l6.5-3M69.5 42l7-2M70.5 51h6.5M70 60l5.5 1.5M42 16l-.5 4',
    hollows: 'M29.5 32.5Q31.5 27 37 28 35.5 33 29.5 32.5Z' + oval(18.5, 48, 1.4, 1.8),
  },
  chess_pawn: {
    foot: 24,
    stretch: 1.1,
    solids: [
      turn(
        'M0 19C17 19 18.5 40 7 46',
        ring(46, 51.5, 16),
        'M8.5 51.5Q8.5 66 14 73',
        ...base(14, 24),
      ),
    ],
  },
};

/** Nothing, for a kind that is not a chessman. */
export function chessman(kind: Kind, tones: Tones): Layer[] {
  const man = CHESSMEN[kind];
  if (!man) return [];
  const transform = `matrix(${man.stretch} 0 0 1 ${50 * (1 - man.stretch)} 0)`;
  return [
    ...footShadow(91.5, man.foot),
    ...paintSolids(man.solids, tones, '#ffffff1c'),
    ...(man.lines ? [{ d: man.lines, stroke: tones.detail, width: 1.2, opacity: 0.55 }] : []),
    ...(man.hollows ? [{ d: man.hollows, fill: tones.detail }] : []),
  ].map((layer) => ({ ...layer, transform }));
}
