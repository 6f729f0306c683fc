// The places that one drag passes through.

import type { Place } from '../interface';
import { isSame } from './chart';

export type Tool = 'select' | 'draw' | 'road' | 'paint' | 'erase';

/** A stroke stays on its place until it is this far from the centre, so a shaky one runs straight. */
const STICK = 0.68;
/** How near to where it began a stroke regains its first column or row, and how far off it keeps it. */
const [REGAIN, KEEP] = [0.25, 0.45];

/** The place of a drag that is at `exact`, was on `last`, and began at `start`, with its fractions. */
export function steadied(exact: Place, last: Place, start: Place): Place {
  const along = (axis: 0 | 1) => {
    const first = Math.round(start[axis]);
    const gone = Math.abs(exact[axis] - start[axis]);
    if (gone < (last[axis] === first ? KEEP : REGAIN)) return first;
    // Within a square's width of where it began, it does not lag further off than beside that.
    const lags = gone < 1 && Math.abs(last[axis] - first) > 1;
    const sticks = !lags && Math.abs(exact[axis] - last[axis]) < STICK;
    return sticks ? last[axis] : Math.round(exact[axis]);
  };
  return [along(0), along(1)];
}

/** It goes on to `goal` by neighbouring places. Going back a step takes that step back. */
export function extended(path: Place[], goal: Place): Place[] {
  const longer = [...path];
  for (let last = longer.at(-1); last && !isSame(last, goal); last = longer.at(-1)) {
    const [across, down] = [goal[0] - last[0], goal[1] - last[1]];
    const next: Place =
      Math.abs(across) >= Math.abs(down)
        ? [last[0] + Math.sign(across), last[1]]
        : [last[0], last[1] + Math.sign(down)];
    const before = longer.at(-2);
    if (before && isSame(before, next)) longer.pop();
    else longer.push(next);
  }
  return longer;
}

/**
 * A drawn path that has come back beside its start is led into it. It does not do so against its own
 * first road, which would turn that round. One that ends on another square of the map was aimed there.
 */
export function closed(path: Place[], isBuilt: (place: Place) => boolean): Place[] {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return path;
  const gaps = (it: Place) => [Math.abs(it[0] - start[0]), Math.abs(it[1] - start[1])];
  const isFar = (it: Place) => Math.max(...gaps(it)) > 1;
  const away = path.slice(0, path.findLastIndex(isFar) + 1);
  if (!away.length || isFar(end) || (isBuilt(end) && !isSame(end, start))) return path;
  const isUnused = (it: Place) => !away.some((each) => isSame(each, it));
  const tail = path.slice(away.length);
  for (const [nth, place] of tail.entries()) {
    if (gaps(place).includes(0) && isUnused(place))
      return [...away, ...tail.slice(0, nth + 1), start];
  }
  // It is at a corner of the start, or on its own first leg.
  const [last = end] = tail;
  const sides: Place[] = [
    [start[0], last[1]],
    [last[0], start[1]],
  ];
  const side = isUnused(last) && sides.find(isUnused);
  return side ? [...away, last, side, start] : path;
}

/** To move a square or lay a road, only the two ends count. */
export const strokeTo = (tool: Tool, path: Place[], goal: Place): Place[] =>
  tool === 'select' || tool === 'road' ? [path[0] ?? goal, goal] : extended(path, goal);
