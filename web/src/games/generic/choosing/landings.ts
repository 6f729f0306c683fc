// Where a press can put a piece, and the steps that take it there.

import type { Part } from '../parts/read';
import { nextSteps, type Move, type Step } from './moves';
import { preview } from './preview';

const anyOrderIn = (parts: Part[]) =>
  parts.filter((it) => it.kind === 'board').find((it) => it.anyOrder);

/** `shown` has the steps that are `made` already. */
export const stepsAfter = (moves: Move[], made: readonly Step[], shown: Part[]): Step[] =>
  nextSteps(moves, made, anyOrderIn(shown));

/** How many steps one press can make. */
const LONGEST = 4;

/** For the piece that is lifted from `from`, or without that for a piece that is put down. */
export function landingsOf(
  moves: Move[],
  made: readonly Step[],
  shown: Part[],
  from?: string,
): Map<string, Step[]> {
  const onward = (way: Step[]) =>
    stepsAfter(moves, [...made, ...way], preview(shown, way))
      .filter((it) => it.from === (way.at(-1)?.to ?? from))
      .map((it) => [...way, it]);
  const endOf = (way: Step[]) => way.at(-1)?.to ?? '';
  const landings = new Map(onward([]).map((way) => [endOf(way), way]));

  // Where the order of steps counts, so does the way, as it does for jumps that capture.
  const ground = anyOrderIn(shown);
  if (!ground || from === undefined) return landings;
  const rivals = new Set(ground.pieces.flatMap((it) => (it.knockedTo ? it.at : [])));
  const knocks = (way: Step[]) => way.slice(0, -1).some((it) => rivals.has(it.to));

  let kept = [...landings.values()];
  for (let length = 2; length <= LONGEST; length++) {
    const ways = kept.flatMap(onward).filter((it) => !landings.has(endOf(it)));
    kept = ways.filter((way) => {
      const alike = ways.filter((it) => endOf(it) === endOf(way));
      return way === alike[0] && (alike.length === 1 || !alike.some(knocks));
    });
    for (const way of kept) landings.set(endOf(way), way);
  }
  return landings;
}
