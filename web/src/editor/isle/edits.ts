// Edits to a map. Each alters the map that it is given.

import type { Kind } from '../../generated/isle';
import { firstFree, Notice } from '../document';
import type { Place } from '../interface';
import { isSame, roadsFrom, scriptsOf, squareAt, type Chart, type Street } from './chart';
import { words } from './text';

export type Brush = { street: string } | { kind: Kind };

/** A drawn road is cut into streets of this many plots, at these prices in turn. */
const PLOTS_A_STREET = 4;
const PRICES = [100, 120, 140, 160, 180, 200, 220];
const HARBOUR = { kind: 'harbour' } as const;

/**
 * Every square lists its roads while `change` runs, so that none shifts with the list. Afterwards,
 * one to the next square is left unsaid again.
 */
function withRoads(chart: Chart, change: () => void): void {
  const written = new Map(chart.squares.map((it) => [it, it.to && String(it.to)]));
  for (const square of chart.squares) square.to = roadsFrom(chart, square);
  change();
  chart.squares.forEach((square, nth) => {
    const next = String(chart.squares[(nth + 1) % chart.squares.length]?.at);
    if (String(square.to) === next && written.get(square) !== next) delete square.to;
  });
}

/** A street goes with its last plot, unless it has a script. */
function withStreets(chart: Chart, change: () => void): Notice | undefined {
  const inUse = () => new Set(chart.squares.map(({ street }) => street));
  const before = inUse();
  change();
  const after = inUse();
  const lost = chart.streets.filter(
    ({ id, script }) => before.has(id) && !after.has(id) && script === undefined,
  );
  chart.streets = chart.streets.filter((it) => !lost.includes(it));
  return lost.length ? new Notice(words.streetsRemoved(lost.length)) : undefined;
}

function relocate(chart: Chart, moved: (place: Place) => Place): void {
  for (const it of [...chart.squares, ...(chart.characters ?? [])]) it.at = moved(it.at);
  for (const it of chart.squares) if (it.to) it.to = it.to.map(moved);
}

/** Shifts a map that has grown past the top or the left back onto the grid. Returns by how much. */
export function settle(chart: Chart): Place {
  const over = (axis: 0 | 1) => Math.max(0, ...chart.squares.map(({ at }) => -at[axis]));
  const [right, down] = [over(0), over(1)];
  if (right || down) relocate(chart, ([column, row]) => [column + right, row + down]);
  return [right, down];
}

export function addStreet({ streets }: Chart): Street {
  const [ids, names] = [streets.map(({ id }) => id), streets.map(({ name }) => name)];
  const street = {
    id: firstFree(ids, (nth) => `street${nth}`),
    name: firstFree(names, words.newStreet),
    price: PRICES[streets.length % PRICES.length] ?? 100,
  };
  streets.push(street);
  return street;
}

/** Its plots stay, as parks. */
export function removeStreet(chart: Chart, id: string): Notice | undefined {
  const plots = chart.squares.flatMap(({ at, street }) => (street === id ? [at] : []));
  paint(chart, plots, { kind: 'park' });
  chart.streets = chart.streets.filter((it) => it.id !== id);
  return plots.length ? new Notice(words.plotsCleared) : undefined;
}

/** A new plot joins a street that has none yet, or else its neighbour's while that is short. */
function streetBeside(chart: Chart, neighbour: Place | undefined): string {
  const plotsOn = (id: string) => chart.squares.filter(({ street }) => street === id).length;
  const empty = chart.streets.find(({ id }) => plotsOn(id) === 0)?.id;
  const beside = neighbour && squareAt(chart, neighbour)?.street;
  return empty ?? (beside && plotsOn(beside) < PLOTS_A_STREET ? beside : addStreet(chart).id);
}

function join(chart: Chart, from: Place, to: Place): void {
  const [start, end] = [squareAt(chart, from), squareAt(chart, to)];
  if (!start?.to || !end?.to || start.to.some((it) => isSame(it, to))) return;
  start.to.push([...to]);
  end.to = end.to.filter((it) => !isSame(it, from));
}

/**
 * Lays a plot on each empty place of a path, and a road along it. A road that it runs against is
 * turned round. A map's first square is its harbour.
 */
export function draw(chart: Chart, path: Place[]): void {
  withRoads(chart, () =>
    path.forEach((at, nth) => {
      const last = path[nth - 1];
      if (!squareAt(chart, at)) {
        const beside = last ?? chart.squares.at(-1)?.at;
        const what = chart.squares.length ? { street: streetBeside(chart, beside) } : HARBOUR;
        chart.squares.push({ at: [...at], ...what, to: [] });
      }
      if (last) join(chart, last, at);
    }),
  );
}

/** Lays a road between two squares, or removes the one that is there. */
export function toggleRoad(chart: Chart, from: Place, to: Place): void {
  withRoads(chart, () => {
    const start = squareAt(chart, from);
    if (!start?.to) return;
    const others = start.to.filter((it) => !isSame(it, to));
    if (others.length < start.to.length) start.to = others;
    else if (squareAt(chart, to) && !isSame(from, to)) start.to.push([...to]);
  });
}

/** Its roads, its script and its characters go with it. A square that is in the way swaps places. */
export function move(chart: Chart, from: Place, to: Place): Notice | undefined {
  if (isSame(from, to)) return undefined;
  relocate(chart, (it) => (isSame(it, from) ? [...to] : isSame(it, to) ? [...from] : it));
  const quoted = new RegExp(`(?<!\\d)(${from}|${to})(?!\\d)`);
  const [, place] = quoted.exec(scriptsOf(chart).join('\n')) ?? [];
  return place ? new Notice(words.placeInScript(place)) : undefined;
}

export function paint(chart: Chart, places: Place[], brush: Brush): Notice | undefined {
  return withStreets(chart, () => {
    for (const square of places.flatMap((it) => squareAt(chart, it) ?? [])) {
      if ('kind' in brush) delete square.street;
      else delete square.kind;
      Object.assign(square, brush);
    }
  });
}

/** A square that has no other road is joined to the next, and characters step on to that too. */
function eraseOne(chart: Chart, place: Place): void {
  const onward = squareAt(chart, place)?.to?.filter((it) => !isSame(it, place)) ?? [];
  chart.squares = chart.squares.filter(({ at }) => !isSame(at, place));
  for (const square of chart.squares) {
    const left = square.to?.filter((it) => !isSame(it, place)) ?? [];
    const isCutOff = !left.length && square.to?.length;
    square.to = isCutOff ? onward.filter((it) => !isSame(it, square.at)) : left;
  }
  for (const it of chart.characters ?? []) if (isSame(it.at, place)) it.at = onward[0] ?? it.at;
}

export function erase(chart: Chart, places: Place[]): Notice | undefined {
  const scripted = places.some((it) => squareAt(chart, it)?.script !== undefined);
  const notice = withStreets(chart, () =>
    withRoads(chart, () => places.forEach((it) => eraseOne(chart, it))),
  );
  return scripted ? new Notice(words.scriptErased) : notice;
}

/** Builds each of `kinds` on a plot, spread evenly. */
export function build(chart: Chart, kinds: Kind[]): Notice | undefined {
  const plots = chart.squares.filter((it) => it.street !== undefined && it.script === undefined);
  return withStreets(chart, () =>
    kinds.slice(0, plots.length).forEach((kind, nth, all) => {
      const plot = plots[Math.floor(((nth + 0.5) * plots.length) / all.length)];
      if (plot) Object.assign(plot, { kind, street: undefined });
    }),
  );
}

/** Returns its id. */
export function addCharacter(chart: Chart, at: Place): string {
  const all = (chart.characters ??= []);
  const [ids, names] = [all.map(({ id }) => id), all.map(({ name }) => name)];
  const id = firstFree(ids, (nth) => `character${nth}`);
  all.push({ id, name: firstFree(names, words.newCharacter), at: [...at], script: '' });
  return id;
}

/** Scripts are left as they are, so the user is told if one has the old id. */
export function setCharacterId(chart: Chart, nth: number, id: string): Notice | undefined {
  const character = chart.characters?.[nth];
  if (!character || character.id === id) return undefined;
  const old = `character/${character.id}`;
  character.id = id;
  const scripts = scriptsOf(chart).join('\n');
  const isNamed = [`"${old}"`, `'${old}'`].some((it) => scripts.includes(it));
  return isNamed ? new Notice(words.idInScript(old)) : undefined;
}

export function removeCharacter(chart: Chart, nth: number): void {
  const others = chart.characters?.filter((_, each) => each !== nth);
  chart.characters = others?.length ? others : undefined;
}
