// Divides a tournament into screens that need no scrolling.

import type { Tournament } from '../../generated/protocol';
import type { Entrant, Field } from '../field';
import { bracketOf, pairingsOf, type BracketColumn, type Pairing } from '../pairings';

/** More lines or columns than these cannot be read from the back of a room. */
export const MOST_ROWS = 16;
const MOST_COLUMNS = 4;
/** A panel that needs the whole width spreads out to this many lines, for larger type. */
const ROOMY_ROWS = 12;

export interface Grid<T> {
  items: T[];
  rows: number;
  columns: number;
}

export type Panel =
  | ({ kind: 'standings' } & Grid<Entrant>)
  | ({ kind: 'tables'; lines: number } & Grid<Pairing>)
  | { kind: 'bracket'; columns: BracketColumn[] };

/** Pages of items that take `lines` each. All have the same grid, so that nothing jumps. */
function paginate<T>(items: T[], lines: number): Grid<T>[] {
  const mostRows = Math.max(1, Math.floor(MOST_ROWS / lines));
  const pages = Math.ceil(items.length / (mostRows * MOST_COLUMNS));
  const size = Math.ceil(items.length / pages);
  const spread = Math.ceil(size / Math.max(1, Math.floor(ROOMY_ROWS / lines)));
  const columns = size <= mostRows ? 1 : Math.min(spread, MOST_COLUMNS);
  const rows = Math.ceil(size / columns);
  return Array.from({ length: pages }, (_, nth) => ({
    items: items.slice(nth * size, (nth + 1) * size),
    rows,
    columns,
  }));
}

/** Each screen is one panel, or two narrow ones side by side. There is always at least one. */
export function screensOf(tournament: Tournament, field: Field): Panel[][] {
  const { format, round, status, table_size: lines } = tournament;
  const entrants = [...field.values()].filter((it) => round > 0 || it.status === 'active');
  const standings = paginate(entrants, 1).map((it): Panel => ({ kind: 'standings', ...it }));
  const pairings = pairingsOf(tournament, field);
  const current = pairings
    .filter((it) => it.round === round || it.playing)
    .sort((a, b) => Number(a.members.length === 1) - Number(b.members.length === 1));
  const tables = paginate(current, lines).map((it): Panel => ({ kind: 'tables', lines, ...it }));

  let panels = status === 'playing' || status === 'paused' ? [...tables, ...standings] : standings;
  if (format === 'knockout' && round > 0) {
    const columns = bracketOf(pairings, lines, MOST_ROWS);
    panels = columns.length ? [{ kind: 'bracket', columns }] : tables;
  }
  if (panels.length === 2 && panels.every((it) => it.columns === 1)) return [panels.toReversed()];
  return panels.length ? panels.map((panel) => [panel]) : [[]];
}
