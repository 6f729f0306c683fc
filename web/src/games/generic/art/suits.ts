// The suits' signs, and where they lie on a card that is 100 wide and 140 high.

import type { Rank, Suit } from './face';
import type { Layer } from './layers';

/** Each is 20 high, around the origin. */
const SIGNS: Record<Suit, string> = {
  clubs:
    'M-2.8-1.7A4.7 4.7 0 1 1 2.8-1.7 4.7 4.7 0 1 1 .9 4.3Q1.1 8.2 3.8 10H-3.8Q-1.1 8.2-.9 4.3A4.7 4.7 0 1 1-2.8-1.7Z',
  diamonds: 'M0-10.5Q3.5-4.7 8.2 0 3.5 4.7 0 10.5-3.5 4.7-8.2 0-3.5-4.7 0-10.5Z',
  hearts:
    'M0 10C-3 4.5-9.4 1-9.4-4.3-9.4-10.5-1.5-11.2 0-5 1.5-11.2 9.4-10.5 9.4-4.3 9.4 1 3 4.5 0 10Z',
  spades:
    'M0-10.3C3-5.5 9-2.5 9 2.2 9 7 3 8 .9 4.2Q1.1 8.2 3.8 10H-3.8Q-1.1 8.2-.9 4.2C-3 8-9 7-9 2.2-9-2.5-3-5.5 0-10.3Z',
};

export const inkOfSuit = (suit: Suit): string =>
  suit === 'hearts' || suit === 'diamonds' ? '#c81e2b' : '#191c24';

export interface Pip {
  x: number;
  y: number;
  /** Its height. */
  size: number;
  inverted?: boolean;
}

export const sign = (suit: Suit, { x, y, size, inverted }: Pip): Layer => ({
  d: SIGNS[suit],
  fill: inkOfSuit(suit),
  transform: `translate(${x} ${y}) scale(${(inverted ? -size : size) / 20})`,
});

/** The heights of the pips in each side column and in the middle one, from -6 at the top to 6. */
const COLUMNS: Partial<Record<Rank, [sides: number[], middle: number[]]>> = {
  2: [[], [-6, 6]],
  3: [[], [-6, 0, 6]],
  4: [[-6, 6], []],
  5: [[-6, 6], [0]],
  6: [[-6, 0, 6], []],
  7: [[-6, 0, 6], [-3]],
  8: [
    [-6, 0, 6],
    [-3, 3],
  ],
  9: [[-6, -2, 2, 6], [0]],
  10: [
    [-6, -2, 2, 6],
    [-4, 4],
  ],
};

/** A court card has none. */
export function pipsOf(rank: Rank): Pip[] {
  if (rank === 'A') return [{ x: 50, y: 70, size: 44 }];
  const [sides, middle] = COLUMNS[rank] ?? [[], []];
  const column = (x: number, rows: number[]) =>
    rows.map((row) => ({ x, y: 70 + row * 7.25, size: 19, inverted: row > 0 }));
  return [...column(32.5, sides), ...column(50, middle), ...column(67.5, sides)];
}

export function aceOfSpades(paper: string): Layer[] {
  const big = sign('spades', { x: 50, y: 66, size: 68 });
  const flourish = 'M0 38C-8 46-16 36-24 39-30 42-25 48-22 44';
  return [
    big,
    {
      d: 'M0-27C7-17 27-7 27 7.5 27 20 9 23 0 7.5-9 23-27 20-27 7.5-27-7-7-17 0-27Z',
      stroke: paper,
      width: 0.9,
      transform: 'translate(50 66)',
    },
    ...[1, -1].flatMap((side) => {
      const transform = `translate(50 66) scale(${side} 1)`;
      return [
        {
          d: 'M0 3C-4-6-20-6-21 6-21 15-9 15-9 8-9 3-16 3-15 8',
          stroke: '#e9bd55',
          width: 1.3,
          transform,
        },
        { d: 'M0-19Q-5-11 0-1ZM-1-1Q-3-10-11-9-8-3-1-1Z', fill: '#e9bd55', transform },
        { d: flourish, stroke: big.fill, width: 1.1, transform },
      ];
    }),
  ];
}
