// The places that one drag passes through.

import type { Place } from '../interface';
import { isSame } from './chart';

export type Tool = 'select' | 'draw' | 'road' | 'paint' | 'erase';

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

/** To move a square or lay a road, only the two ends count. */
export const strokeTo = (tool: Tool, path: Place[], goal: Place): Place[] =>
  tool === 'select' || tool === 'road' ? [path[0] ?? goal, goal] : extended(path, goal);
