// Reads a `board` part.

import { list } from '../../../text/language';
import type { Kind } from '../art/face';
import { isFields, type Fields } from '../json';
import {
  expect,
  isString,
  listOf,
  Malformed,
  numberOf,
  placeOf,
  presentIn,
  wordsOf,
} from '../parts/fields';
import { pieceOf, type Piece } from '../parts/piece';
import { text } from '../text';
import type { Company } from '../words';
import { boundsOf, cornersOf, turned, type Box, type Point } from './geometry';
import { layOut, type Layout } from './layouts';
import { extentOf, lengthOf, shapeOf, type Shape } from './shapes';
import { spaceOf, type Space } from './spaces';

const MOST = { shapes: 5000, spaces: 5000, pieces: 2000 };

export interface BoardPiece extends Piece {
  kind: Kind;
  at?: string;
  /** From its space's centre, or else from the origin. */
  offset?: Point;
  size?: number;
  angle?: number;
  via?: string[];
  knockedTo?: string;
}

export interface Board {
  kind: 'board';
  bounds: Box;
  /** In the order of drawing, those of the spaces included. */
  shapes: Shape[];
  spaces: ReadonlyMap<string, Space>;
  pieces: BoardPiece[];
  routes: NonNullable<Layout['route']>[];
  anyOrder: boolean;
  /** What the game has written on it, for a screen reader. A layout's coordinates are left out. */
  writing: string[];
}

function spacesOf(company: Company, layouts: Layout[], turn: number): Map<string, Space> {
  const merged = new Map<string, Fields>();
  for (const fields of layouts.flatMap((it) => it.spaces)) {
    const name = expect(placeOf(fields.name), isString);
    merged.set(name, { ...merged.get(name), ...fields });
  }
  const spaces = new Map([...merged].map(([id, it]) => [id, spaceOf(company, id, it, turn)]));
  for (const [id, cells] of layouts.flatMap((it) => [...(it.touching ?? [])])) {
    const [space, names] = [spaces.get(id), cells.map((it) => spaces.get(it)?.label ?? it)];
    if (space?.joint) space.label ??= text.joint[space.joint](list(names));
  }
  return spaces;
}

function boardPieceOf(company: Company, json: unknown, turn: number): BoardPiece {
  const it = expect(json, isFields);
  const [x, y] = [numberOf(it.x), numberOf(it.y)];
  const piece = pieceOf(company, it);
  return {
    ...piece,
    kind: piece.kind ?? 'token',
    at: placeOf(it.at),
    offset: (x ?? y) === undefined ? undefined : turned({ x: x ?? 0, y: y ?? 0 }, turn),
    size: lengthOf(it.size, 0) || undefined,
    angle: numberOf(it.angle),
    via: listOf(it.via).flatMap((each) => placeOf(each) ?? []),
    knockedTo: placeOf(it.knocked_to),
  };
}

export function boardOf(company: Company, it: Fields): Board {
  const turn = numberOf(it.turn) ?? 0;
  const objects = (field: keyof typeof MOST) =>
    presentIn(it[field], MOST[field]).map((each) => expect(each, isFields));

  // A short list of layouts can stand for very many spaces, so they are counted as they come.
  let laid = 0;
  const layouts = objects('spaces').map((entry) => {
    const layout = layOut(entry, turn);
    laid += layout.spaces.length;
    if (laid > 2 * MOST.spaces) throw new Malformed();
    return layout;
  });
  const spaces = spacesOf(company, layouts, turn);
  const pieces = objects('pieces').map((each) => boardPieceOf(company, each, turn));
  const isLost = ({ at }: BoardPiece) => at !== undefined && !spaces.has(at);
  if (spaces.size > MOST.spaces || pieces.some(isLost)) throw new Malformed();

  const artwork = [...objects('shapes'), ...layouts.flatMap((each) => each.shapes)];
  const layer = (over: boolean) =>
    artwork.filter((it) => (it.over === true) === over).map((it) => shapeOf(company, it, turn));
  const shapes = [
    ...layer(false),
    ...[...spaces.values()].flatMap((it) => it.shapes),
    ...layer(true),
  ];

  const extent = [
    ...shapes.flatMap(extentOf),
    ...[...spaces.values()].flatMap((it) => cornersOf(it, it.shape === 'circle' ? 0 : it.angle)),
  ];
  const loose = pieces.flatMap(({ offset, size = 1 }) =>
    offset ? cornersOf({ ...offset, width: size, height: size * 1.4 }) : [],
  );
  return {
    kind: 'board',
    bounds: boundsOf(extent.length ? extent : loose),
    shapes,
    spaces,
    pieces,
    routes: layouts.flatMap((each) => each.route ?? []),
    anyOrder: it.any_order === true,
    writing: [
      ...objects('shapes').flatMap(
        (each) => (each.shape === 'text' && wordsOf(company, each.text)) || [],
      ),
      ...[...spaces.values()].flatMap(
        (each) => (!each.joint && each.shapes.length && each.label) || [],
      ),
    ],
  };
}
