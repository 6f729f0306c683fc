// A commitment proves something only if it was seen before the dice were, so it is kept here.

import { recall, remember } from '../app/storage';
import type { Summary } from '../generated/protocol';

export interface Commitment {
  sha256: string;
  /** Whether the match admitted to set dice or a set position. */
  practice: boolean;
  /** When this browser saw it, if that was before the end. */
  seenAt: number | null;
}

type Kept = Commitment & { match: string };

/** The newest matches whose commitments are kept. */
const LIMIT = 200;

function kept(): Kept[] {
  const all = recall('commitments');
  return Array.isArray(all) ? all.filter((it) => typeof it?.sha256 === 'string') : [];
}

/** Keeps the first commitment seen for a match that is not over. */
export function noteCommitment({ id, status, seed_sha256, practice }: Summary): void {
  const all = kept();
  if ((status !== 'waiting' && status !== 'playing') || all.some((it) => it.match === id)) return;
  const seen: Kept = { match: id, sha256: seed_sha256, practice, seenAt: Date.now() };
  remember('commitments', [...all, seen].slice(-LIMIT));
}

/** The one that this browser kept, or else the server's present word. */
export function commitmentOf({ id, seed_sha256, practice }: Summary): Commitment {
  return kept().find((it) => it.match === id) ?? { sha256: seed_sha256, practice, seenAt: null };
}
