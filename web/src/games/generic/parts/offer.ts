// Matches pieces with the open ask's choices.

import type { Table } from '../../table';
import { labels } from '../words';
import { commandKey, piecesOf, type Part, type Piece } from './read';

interface Carried {
  command: unknown;
  label: string;
  /** Of the pieces that share a choice, the keyboard stops only at this one. */
  first: Piece;
  /** It is the ask's default. */
  main: boolean;
}

/** The choices that are on a piece, by `commandKey`. */
export type Offer = ReadonlyMap<string | undefined, Carried>;

export function offerOf(table: Table, parts: Part[]): Offer {
  const { ask } = table;
  const offer = new Map<string, Carried>();
  if (!ask) return offer;
  const open = new Map(ask.choices.map((command) => [commandKey(command), command]));
  const usual = ask.optional ? undefined : commandKey(ask.default);
  for (const first of parts.flatMap(piecesOf)) {
    const key = first.choice;
    if (key === undefined || !open.has(key) || offer.has(key)) continue;
    const command = open.get(key);
    const label = labels(table, command, ask.kind).full;
    offer.set(key, { command, label, first, main: key === usual });
  }
  return offer;
}

/** What every piece on the felt shares. */
export interface Play {
  readonly table: Table;
  readonly offer: Offer;
  /** The piece that the viewer has played in secret. */
  readonly sealed: Piece | undefined;
  /** The choice under the pointer or the focus, whose pieces all light up. */
  pointed: string | undefined;
}
