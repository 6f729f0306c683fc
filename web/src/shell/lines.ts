// A match's events and moves, in sentences.

import type { GameView, Line, Table } from '../games/table';
import type { Move } from '../generated/protocol';
import { text } from '../text';

export interface ToldLine extends Line {
  /** The same whenever the line is worded again. */
  key: string;
  /** It is about the viewer. */
  mine: boolean;
  /** It tells of a move, and not of an event. */
  ofMove?: boolean;
  /** Who made the move, if its player did not. */
  by?: 'clock' | 'stand_in' | 'order';
}

export const isDeparture = ({ cause }: Move): boolean =>
  cause === 'resignation' || cause === 'forfeit';

/** How many moves began before the event at `place`. A long match has thousands, so it bisects. */
export function countMovesBefore(moves: readonly Move[], place: number): number {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moves[middle]?.from ?? place) < place) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A sentence for a move that its game cannot tell from a player's own. */
export function moveInWords(table: Table, { seat, cause }: Move): string | undefined {
  if (cause === 'player' || cause === 'stand_in' || cause === 'order') return undefined;
  return text.moves[cause](table.name(seat));
}

/** `table`, which also adds to `named` each seat whose name is asked for. */
function noteNames(table: Table, named: Set<number>): Table {
  const name = (seat: number) => (named.add(seat), table.name(seat));
  return new Proxy(table, {
    get(_, key) {
      const value: unknown = key === 'name' ? name : Reflect.get(table, key);
      return typeof value === 'function' ? value.bind(table) : value;
    },
  });
}

/** Oldest first: the lines of the events `from` one place up `to` another, and of the moves there. */
export function linesOf(
  table: Table,
  game: Pick<GameView, 'describe'>,
  events: readonly unknown[],
  { from, to }: { from: number; to: number },
): ToldLine[] {
  const named = new Set<number>();
  const noting = noteNames(table, named);
  // The events of the move before `from` may reach past it.
  const first = Math.max(0, countMovesBefore(table.moves, from) - 1);
  const moves = table.moves.slice(first, countMovesBefore(table.moves, to));
  const lines: ToldLine[] = [];
  // A move may have no events, and so come after the last of them.
  for (let place = from; place < Math.min(to, events.length + 1); place++) {
    for (const [nth, move] of moves.filter((it) => it.from === place).entries()) {
      const { seat } = move;
      const words = moveInWords(table, move);
      const mine = seat === table.seat;
      if (words) lines.push({ key: `${place}.${nth}`, words, seat, mine, ofMove: true });
    }
    named.clear();
    const line = place < events.length && game.describe?.(noting, events[place]);
    if (!line) continue;
    const move = moves.find((it) => it.from <= place && place < it.to && it.seat === line.seat);
    const cause = line.heading ? undefined : move?.cause;
    lines.push({
      ...line,
      key: String(place),
      mine:
        table.seat !== null && [line.seat, ...named, ...(line.about ?? [])].includes(table.seat),
      by: cause === 'clock' || cause === 'stand_in' || cause === 'order' ? cause : undefined,
    });
  }
  return lines;
}
