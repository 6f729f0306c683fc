import type { Remark } from './session.svelte';
import { words } from './text';

type Wording = (params: { min: number; max: number; length: number }) => string;

const byKey = new Map<unknown, Wording>(Object.entries(words.remarks));

/** By its key, or else in the server's words. */
export function wordsOf({ key, params, message }: Remark): string {
  const { min = 0, max = 0, length = 0 } = params ?? {};
  return (
    byKey.get(key)?.({ min, max, length }) ?? message.charAt(0).toUpperCase() + message.slice(1)
  );
}

export type Severity = 'mistake' | 'warning' | undefined;

export function worstOf(remarks: Remark[]): Severity {
  if (remarks.length) return remarks.some((it) => it.isMistake) ? 'mistake' : 'warning';
}

/** What a remark's path names, and how to go there. */
export type Locate = (steps: string[]) => { label: string; show: () => void } | undefined;
