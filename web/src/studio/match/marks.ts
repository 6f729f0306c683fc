// The lines of the editor that the match has something to say about.

import type { Mistake } from '../../generated/studio';
import type { Mark } from '../editor/marks';
import type { StudioMatch } from './match.svelte';

export function marksOf({ branch, position, trouble }: StudioMatch): Mark[] {
  const mistakes = [branch?.stop?.mistake, trouble, ...(position?.mistakes ?? [])];
  const errors = mistakes.flatMap((it: Mistake | null | undefined): Mark[] =>
    it?.place ? [{ ...it.place, kind: 'error', note: it.message }] : [],
  );
  if (branch?.pause) return [{ ...branch.pause.place, kind: 'paused', note: 'runs next' }];
  const waiting = position?.inspection?.play[0]?.place;
  const scripts = (position?.inspection?.scripts ?? []).flatMap(({ stack, name }): Mark[] =>
    stack[0] ? [{ ...stack[0].place, kind: 'script', note: `${name} waits here` }] : [],
  );
  const play: Mark[] = waiting ? [{ ...waiting, kind: 'waiting', note: 'play waits here' }] : [];
  return [...errors, ...play, ...scripts];
}
