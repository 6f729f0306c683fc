// Matches pieces and spaces with the open ask's choices.

import type { Table } from '../../table';
import { labels } from '../words';
import { commandKey } from './fields';
import type { Pressable } from './piece';

interface Carried {
  command: unknown;
  label: string;
  /** Of those that share a choice, the keyboard stops only at this one. */
  first: Pressable;
}

/** The choices that are on a piece or a space, by `commandKey`. */
export type Offer = ReadonlyMap<string | undefined, Carried>;

export function offerOf(table: Table, things: Pressable[]): Offer {
  const { ask } = table;
  const offer = new Map<string, Carried>();
  const carriers = things.filter((it) => it.choice !== undefined);
  if (!ask || !carriers.length) return offer;
  const open = new Map(ask.choices.map((command) => [commandKey(command), command]));
  for (const first of carriers) {
    const key = first.choice;
    if (key === undefined || !open.has(key) || offer.has(key)) continue;
    const command = open.get(key);
    offer.set(key, { command, label: labels(table, command, ask.kind).full, first });
  }
  return offer;
}
