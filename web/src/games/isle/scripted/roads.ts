// What lies along the roads of a map with scripts.

import type { Board, Quest, Square, View } from '../../../generated/isle';
import { goalOf, type Numbered, objectsOn, questsOf } from './objects';

/** The squares and characters with something to tell that a walk meets, up to the next fork. */
export function metFrom(board: Board, view: View, first: Square, steps: number): Numbered[] {
  const here = objectsOn(board, view, first).filter(
    ({ about, host, number }) => host !== 'street' && (about ?? view.scripted?.notices[number]),
  );
  const [next, other] = board.squares[first]?.to ?? [];
  const goesOn = steps > 1 && next !== undefined && other === undefined;
  return goesOn ? [...here, ...metFrom(board, view, next, steps - 1)] : here;
}

/** The fewest steps to any goal, if the first step is onto one of `firsts`. Infinite if there is no way. */
function stepsBy(board: Board, firsts: Square[], goals: Square[]): number {
  const steps = new Map(firsts.map((square) => [square, 1]));
  for (const [square, count] of steps) {
    if (goals.includes(square)) return count;
    for (const next of board.squares[square]?.to ?? [])
      if (!steps.has(next)) steps.set(next, count + 1);
  }
  return Infinity;
}

const roadsOf = (board: Board, view: View, seat: number): Square[] =>
  board.squares[view.players[seat]?.square ?? -1]?.to ?? [];

/** A goal must be stepped onto, so a seat that stands on it has to come round again. */
export const stepsToGo = (board: Board, view: View, quest: Quest): number =>
  stepsBy(board, roadsOf(board, view, quest.seat), goalOf(board, view, quest));

/** The mover's quests whose goal this road reaches in this walk, or is the shorter way to. */
export function goalsBy(board: Board, view: View, road: Square): { quest: Quest; steps: number }[] {
  return questsOf(view, view.turn).flatMap((quest) => {
    const by = (first: Square) => stepsBy(board, [first], goalOf(board, view, quest));
    const [steps, all] = [by(road), roadsOf(board, view, view.turn).map(by)];
    const isShorter = steps === Math.min(...all) && steps < Math.max(...all);
    return isShorter || steps <= view.steps ? [{ quest, steps }] : [];
  });
}
