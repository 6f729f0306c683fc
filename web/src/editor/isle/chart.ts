// An Isle map's file, and what is read from it.

import type { Land, Layout } from '../../games/isle/shapes';
import { text } from '../../games/isle/text';
import type { Kind } from '../../generated/isle';
import { shownName, type Named } from '../document';
import type { Place, Selection } from '../interface';

export interface Square {
  at: Place;
  kind?: Kind;
  street?: string;
  /** Without it, a road leads to the next square in the list, and from the last to the first. */
  to?: Place[];
  script?: string;
}

export interface Street extends Named {
  id: string;
  price: number;
  script?: string;
}

export interface Character extends Named {
  id: string;
  at: Place;
  script: string;
}

export interface Chart extends Named {
  streets: Street[];
  squares: Square[];
  characters?: Character[];
}

/** The file numbers its columns and rows up to this. */
export const LAST = 63;

export const isSame = (a: Place, b: Place): boolean => a[0] === b[0] && a[1] === b[1];

export const squareAt = (chart: Chart, place: Place): Square | undefined =>
  chart.squares.find(({ at }) => isSame(at, place));

export function roadsFrom({ squares }: Chart, square: Square): Place[] {
  return square.to ?? [(squares[(squares.indexOf(square) + 1) % squares.length] ?? square).at];
}

export const scriptsOf = ({ squares, streets, characters = [] }: Chart): string[] =>
  [...squares, ...streets, ...characters].flatMap(({ script }) => script ?? []);

/** What a selection names, and its path in the file. */
export function objectOf(chart: Chart, selection: Selection | undefined) {
  const among = <It>(table: string, all: It[], isIt: (it: It) => boolean) => {
    const object = all.find(isIt);
    return object && { object, path: `${table}.${all.indexOf(object)}` };
  };
  if (selection?.kind === 'square') {
    const { place } = selection;
    return among('squares', chart.squares, ({ at }) => Array.isArray(place) && isSame(at, place));
  }
  if (selection?.kind === 'street')
    return among('streets', chart.streets, ({ id }) => id === selection.id);
  return among('characters', chart.characters ?? [], ({ id }) => id === selection?.id);
}

export function nameOf(chart: Chart, { at, street, kind = 'plot' }: Square): string {
  const own = chart.streets.find(({ id }) => id === street);
  return `${own ? shownName(own) : (text.names[kind] ?? kind)} (${at.join(', ')})`;
}

/** As much of the map as can be drawn. A road that leads nowhere is left out. */
export function layoutOf(chart: Chart): Layout {
  const numbers = new Map(chart.squares.map(({ at }, square) => [String(at), square]));
  const squares = chart.squares.map((square) => {
    const street = chart.streets.findIndex(({ id }) => id === square.street);
    const goals = roadsFrom(chart, square).filter((it) => !isSame(it, square.at));
    const to = goals.flatMap((it) => numbers.get(String(it)) ?? []);
    return { at: square.at, kind: square.kind ?? 'plot', street: street < 0 ? null : street, to };
  });
  const streets = chart.streets.map((street, nth) => ({
    name: shownName(street).trim() || '…',
    translations: {},
    plots: squares.flatMap((it, square) => (it.street === nth ? square : [])),
  }));
  return { squares, streets };
}

/** The plots before anybody has bought one. */
export function landOf({ squares, streets }: Chart): Land {
  const prices = squares.map(({ street }) => streets.find(({ id }) => id === street)?.price ?? 0);
  return { prices, plots: [], spells: [], tolls: [] };
}
