// Where a map's roads are open. The server says which squares that cuts off, which may be nearly all.

import type { BoardRemark } from '../../generated/protocol';
import { roadsFrom, type Chart, type Square } from './chart';

export const CUT_OFF: unknown[] = ['no_way_there', 'no_way_back'];

export interface Gap {
  /** A road ends, a road has no way in, or parts of the map are not joined. */
  kind: 'end' | 'start' | 'apart';
  /** Where to mend it. */
  squares: Square[];
}

export function gapIn(chart: Chart, remarks: BoardRemark[]): Gap | undefined {
  if (!remarks.some(({ key }) => key === 'dead_end' || CUT_OFF.includes(key))) return undefined;
  const ends = chart.squares.filter((it) => !roadsFrom(chart, it).length);
  if (ends.length) return { kind: 'end', squares: ends };
  const entered = new Set(chart.squares.flatMap((it) => roadsFrom(chart, it).map(String)));
  const starts = chart.squares.filter(({ at }) => !entered.has(String(at)));
  return { kind: starts.length ? 'start' : 'apart', squares: starts };
}
