import type { Print } from '../../generated/studio';
import type { StudioMatch } from '../match/match.svelte';

/** All that was printed up to the position, each with the move that it came from. */
export function printsOf({ steps, branch, position }: StudioMatch): (Print & { from: string })[] {
  const from = (name: number | string, prints: Print[]) =>
    prints.map((it) => ({ ...it, from: String(name) }));
  const unfinished = branch?.pause ?? branch?.stop;
  return [
    ...steps.flatMap((step, number) =>
      number === unfinished?.at ? [] : from(number, step.prints),
    ),
    ...from('view', position?.prints ?? []),
    ...(unfinished ? from(unfinished.at, unfinished.prints) : []),
  ];
}
