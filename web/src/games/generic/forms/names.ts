// The words and the icons of forms and of their fields.

import type { Face, Icons } from '../art/face';
import { split } from '../commands';
import { isFields, isScalar, isSeat } from '../json';
import { capital, humanise, phrase, type Company } from '../words';
import type { SubsetField } from './fields';
import { text } from './text';

const MOST_ICONS = 3;

/** One blank, or several with only spaces between. */
const BLANKS = /\{[^{}\s]+\}(\s*\{[^{}\s]+\})*/g;

export const iconOf = (icons: Icons | undefined, word: unknown): Face | undefined =>
  isScalar(word) && word != null ? icons?.get(String(word)) : undefined;

/** A button's icons. Among others of its type, its values' come before its type's. */
export function iconsOf(icons: Icons | undefined, command: unknown, amongLike: boolean): Face[] {
  const { type, rest } = split(command);
  // A number in a field is seldom the name of anything.
  const words = isFields(rest)
    ? Object.values(rest)
        .flat()
        .filter((it) => typeof it === 'string')
    : [rest].flat();
  const ofValues = words.flatMap((word) => iconOf(icons, word) ?? []).slice(0, MOST_ICONS);
  const ofType = iconOf(icons, type);
  return ofType && !(amongLike && ofValues.length) ? [ofType] : ofValues;
}

/** The name of a type of command, whose own words may be a sentence with blanks. */
export function titleOf(company: Company, type: string): string {
  const words = company.translate(`${type}.title`) ?? company.translate(type);
  if (!words) return humanise(company, type);
  return capital(words.replace(BLANKS, '…'));
}

/** A field's name as a heading. Players' names stand under a seat's, so it need not say "seat". */
export function headingOf(company: Company, name: string): string {
  if (company.translate(name)) return humanise(company, name);
  return name === 'seat' ? text.player : humanise(company, name.replace(/_seat$/, ''));
}

/** One of several things to pick. */
export interface Option {
  key: string;
  label: string;
  icon?: Face;
  seat?: number;
  disabled?: boolean;
}

/** `name` is the field that holds `value`. */
export function optionOf(
  company: Company,
  icons: Icons | undefined,
  name: string,
  value: unknown,
): Omit<Option, 'key'> {
  const label = phrase(company, value, name);
  if (isSeat(name, value, company.seats.length)) return { label, seat: value };
  return { label: capital(label), icon: iconOf(icons, value) };
}

/** How many to tick, if the field says. */
export function countWanted({ min, max }: SubsetField): string | undefined {
  if (max == null) return min ? text.pick.atLeast(min) : undefined;
  if (min === max) return text.pick.exactly(max);
  return min ? text.pick.between(min, max) : text.pick.atMost(max);
}
