// Boards with changes that have not been saved. Each has a key of its own in local storage, so no
// board and no tab overwrites another's.

import { recall } from '../app/storage';

export interface Draft {
  id: string;
  game: string;
  name: string;
  source: string;
  /** The board that it began as. */
  from?: string;
  /** The hash of the text that that board had then. */
  base?: string;
  /** In milliseconds since 1970. */
  changedAt: number;
}

const PREFIX = 'board-draft.';

export const storageKey = (id: string): string => `rondel.${PREFIX}${id}`;

export function readDraft(id: string): Draft | undefined {
  const draft = recall(PREFIX + id) as Partial<Draft> | null;
  return typeof draft?.source === 'string' ? (draft as Draft) : undefined;
}

/** Returns false if storage is forbidden or full. */
export function storeDraft(draft: Omit<Draft, 'changedAt'>): boolean {
  try {
    localStorage.setItem(storageKey(draft.id), JSON.stringify({ ...draft, changedAt: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function dropDraft(id: string): void {
  if (readDraft(id)) localStorage.removeItem(storageKey(id));
}

/** The latest first. */
export function allDrafts(): Draft[] {
  try {
    const [start, keys] = [storageKey(''), Object.keys(localStorage)];
    const ids = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    return ids.flatMap((id) => readDraft(id) ?? []).sort((a, b) => b.changedAt - a.changedAt);
  } catch {
    return [];
  }
}
