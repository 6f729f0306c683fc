// The upper half of each court card. The origin is the card's centre, and the frame is 58 by 120.

import type { Suit } from './face';
import { oval, type Layer } from './layers';
import { sign } from './suits';

export type Court = 'J' | 'Q' | 'K';

const [RED, BLUE, GREEN, NAVY] = ['#c8262f', '#2a5caa', '#1f7563', '#232f57'];
const [GOLD, SKIN, WHITE, STEEL, LINE] = ['#eebb45', '#fde6cd', '#fffdf6', '#cfdbe6', '#231f33'];

const DRESS: Record<Suit, { robe: string; lining: string; hair: string }> = {
  clubs: { robe: GREEN, lining: RED, hair: '#8a5630' },
  diamonds: { robe: RED, lining: GREEN, hair: '#c9702e' },
  hearts: { robe: RED, lining: BLUE, hair: '#dda03c' },
  spades: { robe: BLUE, lining: RED, hair: '#4a4252' },
};

const shape = (d: string, fill: string): Layer => ({ d, fill, stroke: LINE, width: 0.6 });
const line = (d: string, stroke = LINE, width = 0.55): Layer => ({ d, stroke, width });
/** Dots, from the pairs of their coordinates. */
const dots = (points: string, stroke: string, width: number) =>
  line(points.replace(/\S+ \S+/g, 'M$&h0'), stroke, width);

const FACE = [
  shape('M-4-29v6q4 4 8 0v-6z', SKIN),
  shape('M-8.5-46V-37C-8.5-30-4-26-1-26 3-26 8-30 8-37V-46Z', SKIN),
  dots('-5.5 -33.5 4.5 -33.5', '#f7b9a5', 3.4),
  line(
    'M-7-40.3q2.2-1.5 4.7-.2l-.7 6.5q1 .9 2.5.3M.8-40.5q2.5-1.4 5 .2M-6.8-37.9q1.7-1.4 3.4 0M1.2-37.9q2-1.5 4 0',
  ),
  dots('-5.1 -37.6 2.9 -37.6', LINE, 1.6),
];
const LIPS = { d: 'M-3.7-30.7q1.4-1.4 2.5-.6 1.2-.8 2.8.6-2.7 2.6-5.3 0', fill: RED };
const HAND = [shape('M17.5-19q4-2 7 0v5q-3 2.5-7 0z', SKIN), line('M21-17.3h3.5m0 1.8H21')];

function clothes(robe: string, lining: string): Layer[] {
  return [
    shape('M-29 4V-11C-26-20-15-22-6-25H6C15-22 26-20 29-11V-4Z', robe),
    line('M-28-9q3-6 8-8M-28-3q3-6 9-8M-27 2q3-5 9-7M28-9q-3-6-8-8M25-5q-2-4-6-6', GOLD, 1.1),
    shape('M-11-23H11L9-1-9 1Z', lining),
  ];
}

function king(robe: string, lining: string, hair: string): Layer[] {
  return [
    ...clothes(robe, lining),
    shape('M-8-25-19-21Q-14-10-15 2L-7 1Q-6-12-8-25ZM8-25 19-21Q14-12 15-2L7-1Q6-12 8-25Z', WHITE),
    line('M-13-20v2M-10-14v2M-12-8v2M12-20v2M10-14v2M11.5-9v2', LINE, 1.2),
    shape('M-9-45C-14-39-10-35-14-30-16-24-8-23-6-27H6C8-23 16-24 14-30 10-35 14-39 9-45Z', hair),
    ...FACE,
    shape('M-8.5-35Q-6-31-1-32T8-35C10-25 4-19-1-16-6-19-10-25-8.5-35Z', hair),
    line('M-5-27q0 4 2 6M-1-26v7M3.5-27q0 4-2.5 6'),
    LIPS,
    shape(
      'M-1.2-33C-4-34-5-31-8-31.5-6-28.5-2.5-30.5-1.2-31.5 0-30.5 4-28.5 6.5-31.5 3-31 2-34-1.2-33Z',
      hair,
    ),
    shape('M-10-47C-12-58 12-58 10-47Z', lining),
    shape('M-10-44-14-55-6.5-50 0-57 6.5-50 14-55 10-44Q0-46-10-44Z', GOLD),
    shape('M-10.5-46.5Q0-48.5 10.5-46.5L10-43Q0-45-10-43Z', GOLD),
    shape(oval(-14, -55.5, 1.4) + oval(0, -57, 1.4) + oval(14, -55.5, 1.4), WHITE),
    dots('-6 -45.4 0 -45.8 6 -45.4 0 -51', RED, 1.8),
    shape('M19.5-23V-51L21.5-57 23.5-51V-23Z', STEEL),
    line('M21.5-50V-24'),
    shape('M15.5-24h12v2.5h-4.7V-11h-2.6v-10.5h-4.7z' + oval(21.5, -10.5, 2), GOLD),
    ...HAND,
  ];
}

function queen(robe: string, lining: string, hair: string): Layer[] {
  return [
    shape('M-9-47C-17-42-14-32-20-21H20C14-32 17-42 9-47Z', WHITE),
    ...clothes(robe, lining),
    shape(
      'M-11-24-15-22Q-9-10-11 1.5L-7.5 1Q-6-12-11-24ZM11-24 15-22Q9-12 11-1.5L7.5-1Q6-12 11-24Z',
      GOLD,
    ),
    shape('M-9-46C-14-40-10-34-13-28-16-21-10-17-8-21H8C10-17 16-21 13-28 10-34 14-40 9-46Z', hair),
    shape('M-4-27Q-5-24-9-23-7-16 0-16T9-23Q5-24 4-27Z', SKIN),
    ...FACE.slice(1),
    LIPS,
    dots('-5 -22.5 -2.8 -20.7 0 -20 2.8 -20.7 5 -22.5', lining, 1.7),
    shape('M-1-46Q-3-41.5-9-39.5L-9.5-46ZM-1-46Q2-41 8.5-39L9.5-46Z', hair),
    shape('M-9.5-45-12-53Q-8-49-6-55-3-49 0-57 3-49 6-55 8-49 12-53L9.5-45Q0-47.5-9.5-45Z', GOLD),
    dots('-6 -48.3 0 -49.3 6 -48.3', lining, 2),
    line('M21-12Q20-24 22-34', GREEN, 1.2),
    shape('M21-23q0-6 6-6-1 5-6 6', GREEN),
    ...[0, 72, 144, 216, 288].map((angle) => ({
      ...shape('M0 0C-6-4-2-7 0-5.5 2-7 6-4 0 0', RED),
      transform: `translate(22 -37) rotate(${angle})`,
    })),
    shape(oval(22, -37, 1.7), GOLD),
    ...HAND,
  ];
}

function jack(robe: string, lining: string, hair: string): Layer[] {
  return [
    ...clothes(lining, robe),
    shape('M-10-24-15-22-12 1.5-8 1ZM10-24 15-22 12-1.5 8-1Z', NAVY),
    dots('-12 -19 -11.5 -14.5 -11 -10 -10.5 -5.5 12 -19 11.5 -14.5 11 -10', GOLD, 1.8),
    shape('M-9-45C-13-40-11-36-13-32-13-27-7-27-6-30H6C7-27 13-27 13-32 11-36 13-40 9-45Z', hair),
    ...FACE,
    LIPS,
    shape('M-5-26 0-22 5-26 10-23 5-17 0-22-5-17-10-23Z', WHITE),
    shape('M-2-50C-8-60-20-59-24-48-17-53-10-52-2-50Z', WHITE),
    line('M-4-51Q-14-58-21-51'),
    shape('M-10-45C-17-50-9-54 1-55 13-56 18-48 9-44Z', robe),
    shape('M-10-46.5Q0-48 10-45.5L9.5-42Q0-44.5-9.5-43Z', GOLD),
    shape(oval(-6, -47, 2), lining),
    shape('M20.5-4V-46h2V-4Z', GOLD),
    shape('M21.5-59Q26-51 22.5-47l4 1.5h-10l4-1.5Q17-51 21.5-59Z', STEEL),
    ...HAND,
  ];
}

const FIGURES = { J: jack, Q: queen, K: king };

export const isCourt = (rank: string): rank is Court => Object.hasOwn(FIGURES, rank);

export function courtFigure(rank: Court, suit: Suit): Layer[] {
  const { robe, lining, hair } = DRESS[suit];
  return [
    ...FIGURES[rank](robe, lining, rank === 'K' && suit === 'spades' ? '#d5d7de' : hair),
    { ...sign(suit, { x: 0, y: -9.5, size: 9 }), fill: WHITE },
  ];
}

/** It lies over the seam between a figure and its double. */
export const SASH: Layer[] = [
  shape('M-29 1.5 29-6.5V-1.5L-29 6.5Z', GOLD),
  dots('-24 3.3 -16 2.2 -8 1.1 0 0 8 -1.1 16 -2.2 24 -3.3', NAVY, 2),
];
