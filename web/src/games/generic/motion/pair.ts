// Works out which piece of one view is which of the next.

import { distance, type Point } from '../board/geometry';

export interface Sighting extends Point {
  id?: string;
  kind: string;
  seat?: number;
  hidden?: boolean;
  /** The same for pieces that cannot be told apart. */
  likeness: string;
  /** Its part, and its space or slot if it has one. */
  where: string;
}

type Rule = (it: Sighting) => string | undefined;

const anonymous = (it: Sighting, key: string) => (it.id === undefined ? key : undefined);

/** The surest first. Each gives an earlier and a later piece a key, and equal keys make a pair. */
const RULES: [before: Rule, after?: Rule][] = [
  [(it) => it.id],
  [(it) => anonymous(it, `${it.likeness} ${it.where} ${Math.round(it.x)} ${Math.round(it.y)}`)],
  [(it) => anonymous(it, `${it.likeness} ${it.where}`)],
  // One is turned up or down where it lies.
  [(it) => `${it.kind} ${it.where} ${!it.hidden}`, (it) => `${it.kind} ${it.where} ${!!it.hidden}`],
  [(it) => anonymous(it, it.likeness)],
  // One is turned as it moves: first its owner's own, and then anybody's.
  [(it) => `${it.kind} ${it.seat} ${!it.hidden}`, (it) => `${it.kind} ${it.seat} ${!!it.hidden}`],
  [(it) => `${it.kind} ${!it.hidden}`, (it) => `${it.kind} ${!!it.hidden}`],
  // One has changed where it lies, as a die does.
  [(it) => anonymous(it, `${it.kind} ${it.where}`)],
];

/** For each of `after` that was there before, what it was. */
export function pair<T extends Sighting>(before: readonly T[], after: readonly T[]): Map<T, T> {
  const [pairs, left] = [new Map<T, T>(), new Set(before)];
  for (const [keyBefore, keyAfter = keyBefore] of RULES) {
    const candidates = new Map<string | undefined, T[]>();
    for (const it of left) {
      const key = keyBefore(it);
      if (key !== undefined) candidates.set(key, [...(candidates.get(key) ?? []), it]);
    }
    for (const it of after.filter((each) => !pairs.has(each))) {
      const [nearest] = (candidates.get(keyAfter(it)) ?? [])
        .filter((each) => left.has(each))
        .sort((a, b) => distance(a, it) - distance(b, it));
      if (nearest) pairs.set(it, nearest);
      if (nearest) left.delete(nearest);
    }
  }
  return pairs;
}
