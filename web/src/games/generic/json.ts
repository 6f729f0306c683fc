// The shapes of a game's JSON, which choose a layout, and the numbers in it that are seats.

export type Fields = Record<string, unknown>;

export const isFields = (it: unknown): it is Fields =>
  typeof it === 'object' && it !== null && !Array.isArray(it);

export const isScalar = (it: unknown): boolean => typeof it !== 'object' || it === null;

export const isEmpty = (it: unknown): boolean =>
  it == null || (typeof it === 'object' && Object.values(it).every(isBlank));

/** A null in a list or an object holds a place, so it counts as content. */
const isBlank = (it: unknown): boolean => it !== null && isEmpty(it);

/** Whether it fits on a line. */
export const isBrief = (it: unknown): boolean =>
  isScalar(it) || isEmpty(it) || (Array.isArray(it) && it.length <= 6 && it.every(isScalar));

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const child = (it: unknown, key: string | number): unknown =>
  isScalar(it) ? undefined : (it as Fields)[key];

/** The engine's `names_a_seat`. Under any other key a Lua game counts its seats from 1. */
const SEAT_KEY = /^seats?$|_seat$/;

/** Whether `value`, found under `key`, is the number of one of `seats` seats. */
export const isSeat = (key: string, value: unknown, seats: number): value is number =>
  SEAT_KEY.test(key) && Number.isInteger(value) && Number(value) >= 0 && Number(value) < seats;

const SHARED_KEY = /^(dice|deck|pile|hand|line|board|grid|rows|columns|cells|history|rounds)$/;
/** A list that may mention other players is not laid out by seat, where it could mislead. */
const PLAYER_KEY = /(^|_)(seat|player|owner|winner|leader|bidder|mover|dealer)s?$/;

/** Whether a list seems to have one item for each seat. */
export function isBySeat(key: string, value: unknown, seats: number): boolean {
  if (!Array.isArray(value) || value.length !== seats || SHARED_KEY.test(key)) return false;
  const mayBeSeat = (it: unknown) => Number.isInteger(it) && Number(it) <= seats;
  const namesAnother = (item: unknown, seat: number) =>
    (isFields(item) ? Object.entries(item) : [[key, item] as const]).some(
      ([name, it]) => PLAYER_KEY.test(name) && mayBeSeat(it) && (it !== seat || name !== 'seat'),
    );
  return !value.some(namesAnother);
}

/** The keys of a list of objects that are alike enough for a table, or else null. */
export function columnsOf(items: readonly unknown[]): string[] | null {
  if (!items.every(isFields)) return null;
  const keys = [...new Set(items.flatMap(Object.keys))];
  return items.every((it) => Object.keys(it).length * 2 >= keys.length) ? keys : null;
}

export const isGrid = (items: readonly unknown[]): items is unknown[][] =>
  items.every((row) => Array.isArray(row) && row.every(isScalar));
