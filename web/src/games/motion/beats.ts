// Turns events into the pictures that lie between two views.

import type { Cue } from '../../ui/sound.svelte';
import type { Shapes } from '../table';

/** A game whose turns start with a `turn_began` event. */
export interface Staged extends Shapes {
  event: { type: string };
}

/** A view, and how many of the match's events have led to it. */
export interface Picture<Game extends Staged> {
  view: Game['view'];
  told: number;
}

/** A picture that is held for `ms` while `event` is acted out. */
export interface Beat<Game extends Staged> extends Picture<Game> {
  ms: number;
  event?: Game['event'];
  cue?: Cue;
  /** What follows would give away how it turns out. */
  suspense?: boolean;
}

/** The beats of one event, given the picture before it and the view that all will end in. */
export type Acting<Game extends Staged> = (
  before: Picture<Game>,
  event: Game['event'],
  end: Game['view'],
) => Beat<Game>[];

/** The beats from `start` through `fresh` events. The last is `end` itself. */
export function beatsOf<Game extends Staged>(
  start: Picture<Game>,
  fresh: readonly Game['event'][],
  end: Game['view'],
  acting: Acting<Game>,
): Beat<Game>[] {
  const beats: Beat<Game>[] = [];
  fresh.forEach((event, nth) => {
    const { view } = beats.at(-1) ?? start;
    beats.push(...acting({ view, told: start.told + nth }, event, end));
  });
  return [...beats, { view: end, told: start.told + fresh.length, ms: 0 }];
}
