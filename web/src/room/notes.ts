// What this browser knows of a waiting room and the server does not tell.

import { recall, remember } from '../app/storage';

interface Notes {
  /** The join code, for whoever chose or gave it. The server keeps only its hash. */
  code?: string;
  /** The match whose rematch this is. */
  follows?: string;
}

const ROOMS_KEPT = 30;

let unstored: [string, Notes][] = [];

function rooms(): [string, Notes][] {
  const stored = recall('rooms');
  return Array.isArray(stored) ? stored : unstored;
}

export const notesOn = (match: string): Notes => rooms().find(([id]) => id === match)?.[1] ?? {};

export function note(match: string, notes: Notes): void {
  const others = rooms().filter(([id]) => id !== match);
  unstored = [[match, { ...notesOn(match), ...notes }], ...others.slice(0, ROOMS_KEPT - 1)];
  remember('rooms', unstored);
}
