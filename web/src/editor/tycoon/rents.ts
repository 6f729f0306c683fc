// The figures that are suggested for a street's price. They follow the shipped board's.

import type { Street } from './town';

export type Terms = Pick<Street, 'rent' | 'house_cost' | 'mortgage'>;

type Row = [price: number, houseCost: number, ...rent: Street['rent']];

const FREE: Row = [0, 0, 0, 0, 0, 0, 0, 0];
const DEAREST: Row = [400, 200, 50, 200, 600, 1400, 1700, 2000];

/** The shipped board's streets. The later of two rows for a price is the one suggested. */
const ROWS: Row[] = [
  FREE,
  [60, 50, 2, 10, 30, 90, 160, 250],
  [60, 50, 4, 20, 60, 180, 320, 450],
  [100, 50, 6, 30, 90, 270, 400, 550],
  [120, 50, 8, 40, 100, 300, 450, 600],
  [140, 100, 10, 50, 150, 450, 625, 750],
  [160, 100, 12, 60, 180, 500, 700, 900],
  [180, 100, 14, 70, 200, 550, 750, 950],
  [200, 100, 16, 80, 220, 600, 800, 1000],
  [220, 150, 18, 90, 250, 700, 875, 1050],
  [240, 150, 20, 100, 300, 750, 925, 1100],
  [260, 150, 22, 110, 330, 800, 975, 1150],
  [280, 150, 24, 120, 360, 850, 1025, 1200],
  [300, 200, 26, 130, 390, 900, 1100, 1275],
  [320, 200, 28, 150, 450, 1000, 1200, 1400],
  [350, 200, 35, 175, 500, 1100, 1300, 1500],
  DEAREST,
];

const rounded = (sum: number) => (sum > 50 ? 5 * Math.round(sum / 5) : Math.ceil(sum));

export const mortgageFor = (price: number): number => Math.floor(price / 2);

/** On the line between the two nearest streets, and in proportion beyond the dearest. */
export function termsFor(price: number): Terms {
  const next = ROWS.find(([it]) => it > price)?.[0];
  const above = ROWS.findLast(([it]) => it === next) ?? DEAREST;
  const below = next ? (ROWS.findLast(([it]) => it <= price) ?? FREE) : FREE;
  const part = (price - below[0]) / (above[0] - below[0]);
  const row = below.map((low, nth) => rounded(low + ((above[nth] ?? 0) - low) * part)) as Row;
  const [, house_cost, ...rent] = row;
  return { rent, house_cost, mortgage: mortgageFor(price) };
}

/** Whether its rents go with its price, and were not chosen by hand. */
export function hasUsualRents({ price, rent }: Street): boolean {
  const shipped = ROWS.filter(([it]) => it === price).map((row) => row.slice(2));
  return [termsFor(price).rent, ...shipped].some((it) => String(it) === String(rent));
}
