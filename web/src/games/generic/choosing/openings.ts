// Which of an ask's commands can be made on the table. A press has one meaning, so a command that
// would need another is left for a button.

import type { Table } from '../../table';
import { commandKey } from '../parts/fields';
import { offerOf, type Offer } from '../parts/offer';
import type { Pressable } from '../parts/piece';
import { movesOf, type Move } from './moves';
import { tickingOf, type Ticking } from './ticks';

export interface Openings {
  ticking?: Ticking;
  moves: Move[];
  offer: Offer;
  /** Whether it can be made on the table, and so needs no button. */
  covers(command: unknown): boolean;
}

/** A tick comes first, then lifting a piece, then an `at`, and last a piece's own `choice`. */
export function openingsOf(table: Table, things: Pressable[]): Openings {
  const ticking = tickingOf(table.ask?.forms ?? [], things);
  const free = things.filter((it) => !ticking?.ticks.has(it));
  const carried = offerOf(table, free);
  const named = movesOf(
    table.ask?.choices ?? [],
    new Set(free.flatMap((it) => it.id ?? [])),
  ).filter((it) => !carried.size || !carried.has(commandKey(it.command)));

  const lifts = new Set(named.map(({ type, steps }) => JSON.stringify([type, steps[0]?.from])));
  const moves = named.filter(
    ({ type, steps: [first] }) =>
      first?.from !== undefined || !lifts.has(JSON.stringify([type, first?.to])),
  );
  const taken = new Set(moves.flatMap(({ steps: [first] }) => first?.from ?? first?.to ?? []));
  const offer = offerOf(
    table,
    free.filter((it) => it.id === undefined || !taken.has(it.id)),
  );

  const commands = new Set(moves.map((it) => it.command));
  function covers(command: unknown) {
    if (commands.has(command) || offer.has(commandKey(command))) return true;
    const ticked = ticking?.ticksIn(command);
    return !!ticked && !!ticking?.allows(ticked);
  }
  return { ticking, moves, offer, covers };
}
