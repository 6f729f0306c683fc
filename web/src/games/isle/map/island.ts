// All of a map's picture that never changes. The same map always gives the same island.

import type { Scenery } from '../art/scenery';
import type { Layout } from '../shapes';
import { Relief } from './coast';
import {
  apart,
  between,
  type Box,
  boxRound,
  CELL,
  centreOf,
  type Point,
  type Road,
  roadsOf,
  within,
} from './geometry';
import { type Sign, signsOf } from './signs';

interface Prop extends Point {
  name: Scenery;
  size: number;
}

export interface Island {
  /** All the land, and a little sea. */
  bounds: Box;
  roads: Road[];
  signs: Sign[];
  shores: Record<'deep' | 'shallows' | 'sand' | 'grass' | 'upland', string>;
  /** From the back to the front. */
  props: Prop[];
  pier: [Point, Point] | null;
}

/** On a large map, scenery is spread out to keep to this many places. */
const MOST_PLACES = 1300;

/** A number from 0 to 1 that depends only on its arguments. */
function chance(x: number, y: number, salt: number): number {
  let bits = salt;
  for (const part of [x, y, salt]) bits = Math.imul(bits ^ (bits >>> 15) ^ part, 0x2c9277b5);
  return (bits >>> 0) / 2 ** 32;
}

/** What stands at a `height`, with so much `room` round it. */
function sceneryFor(at: Point, height: number, room: number): Scenery | undefined {
  const luck = chance(at.x, at.y, 3);
  const oneOf = (odds: number, ...names: Scenery[]) =>
    names[Math.floor((luck / odds) * names.length)];
  if (height < -75) return luck > 0.975 ? 'junk' : oneOf(0.16, 'wave');
  if (height < -25) return oneOf(0.05, 'rock');
  if (height < 14 || room < 68) return undefined;
  if (height < 52) return oneOf(0.45, 'palm', 'palm', 'palm', 'rock');
  if (room > 150 && height > 80) return oneOf(0.85, 'peak', 'pine', 'peak', 'pine', 'hill');
  const wooded = Math.sin(at.x / 170 + 1) * Math.cos(at.y / 140) > 0;
  return wooded
    ? oneOf(0.95, 'tree', 'pine', 'tree', 'blossom')
    : oneOf(0.7, 'tuft', 'flowers', 'tree', 'tuft', 'paddy');
}

function scatter(relief: Relief, area: Box, taken: Point[], signs: Sign[]): Prop[] {
  const gap = Math.max(
    46,
    Math.sqrt(((area.right - area.left) * (area.bottom - area.top)) / MOST_PLACES),
  );
  const props: Prop[] = [];
  for (let y = area.top; y < area.bottom; y += gap) {
    for (let x = area.left; x < area.right; x += gap) {
      const at = { x: x + chance(x, y, 1) * gap * 0.7, y: y + chance(x, y, 2) * gap * 0.7 };
      // A prop stands on its place, so its body is a little above.
      const body = { x: at.x, y: at.y - 16 };
      let room = Infinity;
      for (const it of taken)
        if (Math.abs(it.y - y) < 3 * CELL) room = Math.min(room, apart(it, body));
      const name = sceneryFor(at, relief.heightAt(at), room);
      if (!name || room < 60 || signs.some((sign) => within(body, sign, 18))) continue;
      props.push({ ...at, name, size: 0.85 + chance(x, y, 4) * 0.35 });
    }
  }
  const large = props.filter(({ name }) => name === 'peak' || name === 'junk' || name === 'paddy');
  const clear = (prop: Prop) => {
    const first = large.find((it) => apart(it, prop) < (it.name === 'junk' ? 130 : 52));
    return !first || first === prop;
  };
  return props.filter(clear).sort((a, b) => a.y - b.y);
}

/** From the harbour out to the nearest water, if that is close and no road is in the way. */
function pierOf(harbour: Point, relief: Relief): [Point, Point] | null {
  const out = (angle: number, length: number) => ({
    x: harbour.x + Math.cos(angle) * length,
    y: harbour.y + Math.sin(angle) * length,
  });
  const [end] = Array.from({ length: 8 }, (_, nth) => out((nth * Math.PI) / 4, 1.7 * CELL))
    .filter((it) => relief.heightAt(it) < -20)
    .sort((a, b) => relief.heightAt(a) - relief.heightAt(b));
  return end ? [harbour, end] : null;
}

export function islandOf(board: Layout): Island {
  const centres = board.squares.map((_, square) => centreOf(board, square));
  const roads = roadsOf(board);
  const paved = (some: Road[]) => [
    ...centres,
    ...some.flatMap(({ points }) => points.slice(1, -1)),
  ];
  const relief = new Relief(paved(roads.filter(({ bridge }) => !bridge)));
  const bounds = boxRound(paved(roads), 1.45 * CELL);
  const signs = signsOf(board, roads, bounds);
  const harbour = centres[board.squares.findIndex(({ kind }) => kind === 'harbour')];
  const pier = harbour ? pierOf(harbour, relief) : null;
  const props = scatter(
    relief,
    boxRound(centres, 3 * CELL),
    [...paved(roads), ...(pier ? [between(...pier, 0.6), pier[1]] : [])],
    signs,
  );
  if (pier) props.push({ x: pier[1].x + 44, y: pier[1].y + 30, name: 'junk', size: 1.15 });
  const shores = {
    deep: relief.contour(-105),
    shallows: relief.contour(-45),
    sand: relief.contour(0),
    grass: relief.contour(32),
    upland: relief.contour(104),
  };
  return { bounds, roads, signs, shores, props, pier };
}
