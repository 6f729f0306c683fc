import { languageTag } from '../text/language';

const FRACTIONS: [value: number, sign: string][] = [
  [1 / 4, '¼'],
  [1 / 3, '⅓'],
  [1 / 2, '½'],
  [2 / 3, '⅔'],
  [3 / 4, '¾'],
];

const decimal = new Intl.NumberFormat(languageTag, { maximumFractionDigits: 2 }).format;

/** Points as players write them, such as 2½, or else to two places. */
export function points(amount: number): string {
  const whole = Math.floor(amount);
  const sign = FRACTIONS.find(([value]) => Math.abs(amount - whole - value) < 1e-6)?.[1];
  return sign ? `${whole ? decimal(whole) : ''}${sign}` : decimal(amount);
}
