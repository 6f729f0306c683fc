// Which lines are news, and which of them give way when there is no room for all.

import type { GameView, Table } from '../games/table';
import { linesOf, type ToldLine } from './lines';

/** How far back news goes for somebody who has been away, or is only watching. */
const MOST_EVENTS = { seated: 300, watching: 30 };
/** No screen has room for more. */
const MOST_LINES = 24;

export interface NewsLine extends ToldLine {
  /** Lines get room in this order, from 0. */
  priority: number;
  /** The news grows to show it. */
  essential: boolean;
}

/** The places of the events that are news, oldest first. */
function spansOf({ moves, seat }: Table, count: number): { from: number; to: number }[] {
  const acted = moves.findLast((it) => it.cause === 'player' && it.from <= count)?.from ?? 0;
  const from = Math.max(acted, count - MOST_EVENTS[seat === null ? 'watching' : 'seated']);
  const recent = { from, to: Infinity };
  // The seat's last move stays however old it is, since it may be how the viewer went out.
  const own = moves.findLast((it) => it.seat === seat && it.from <= count);
  if (!own || own.from < acted || own.from >= from) return [recent];
  return [{ from: own.from, to: Math.min(Math.max(own.to, own.from + 1), from) }, recent];
}

/** The lines since the viewer last acted, oldest first, and how many of all matter. */
export function newsOf(
  table: Table,
  game: Pick<GameView, 'describe'>,
  events: readonly unknown[],
): { lines: NewsLine[]; major: number } {
  const told = spansOf(table, events.length).flatMap((span) => linesOf(table, game, events, span));
  // That a player's time ran out is said once, since each move that it caused is marked.
  const isRepeated = (line: ToldLine) =>
    line.ofMove && told.findLast(({ words }) => words === line.words) !== line;
  const all = told.filter((it) => !it.heading && !isRepeated(it));

  // Somebody who waits follows each step. Somebody who is asked needs the last thing that mattered.
  const latest = all.findLast((it) => !it.minor || table.ask?.optional !== false);
  const rank = (line: ToldLine) => {
    if (line.mine && !line.minor) return 0;
    return line === latest ? 1 : line.minor ? 3 : 2;
  };
  const order = all.toReversed().sort((a, b) => rank(a) - rank(b));
  const lines = all
    .map((line) => ({ ...line, priority: order.indexOf(line), essential: rank(line) < 2 }))
    .filter(({ priority }) => priority < MOST_LINES);
  return { lines, major: all.filter((it) => !it.minor).length };
}
