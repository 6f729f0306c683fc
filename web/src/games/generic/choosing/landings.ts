// Where a press can put a piece, and the steps that take it there.

import type { Part } from '../parts/read';
import { nextSteps, type Move, type Step } from './moves';
import { preview } from './preview';

const boardsOf = (parts: Part[]) => parts.filter((it) => it.kind === 'board');

/** `shown` has the steps that are `made` already. */
export const stepsAfter = (moves: Move[], made: readonly Step[], shown: Part[]): Step[] =>
  nextSteps(
    moves,
    made,
    boardsOf(shown).find((it) => it.anyOrder),
  );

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
  const rivals = boardsOf(shown).flatMap((it) => it.pieces.filter((piece) => piece.knockedTo));
  const knocks = (way: Step[]) =>
    way.slice(0, -1).some(({ to }) => rivals.some((it) => it.at === to));

  const landings = new Map<string, Step[]>();
  let ways = onward([]);
  for (let length = 1; ways.length; length++) {
    for (const way of ways) {
      const alike = ways.filter((it) => endOf(it) === endOf(way));
      const isPlain = alike.length === 1 || !alike.some(knocks);
      if (isPlain && !landings.has(endOf(way))) landings.set(endOf(way), way);
    }
    // A way that is in doubt goes no further, and of the others one to each place is enough.
    const kept = ways.filter((it) => landings.get(endOf(it)) === it);
    ways = from === undefined || length === LONGEST ? [] : kept.flatMap(onward);
  }
  return landings;
}
