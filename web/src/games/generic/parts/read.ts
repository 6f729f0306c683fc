// Reads a view's parts, in the viewer's words. What does not fit is kept as it came.

import type { Table } from '../../table';
import type { Icons } from '../art/face';
import { boardOf, type Board } from '../board/read';
import { child, isFields, type Fields } from '../json';
import { isWords, say, type Company } from '../words';
import { expect, isAbsent, isList, listOf, Malformed, numberOf, optional, wordsOf } from './fields';
import { iconOf, pieceOf, type Piece, type Pressable } from './piece';

export interface Counters {
  kind: 'counters';
  title?: string;
  icon?: Piece;
  /** These two are by seat. */
  values: (number | string | null)[];
  held: Piece[][];
}

export type Part = { title?: string } & (
  | { kind: 'text' | 'ending'; text: string }
  | { kind: 'scores'; values: (number | null)[]; goal?: number }
  | { kind: 'grid'; rows: Piece[][] }
  | { kind: 'track'; pieces: Piece[]; tokens: (number | null)[] }
  | { kind: 'dice' | 'cards' | 'hand'; pieces: Piece[] }
  | { kind: 'pile'; pieces: Piece[]; count: number }
  | { kind: 'trick'; pieces: Piece[]; held: (number | null)[] }
  | { kind: 'icons'; icons: Map<string, Piece> }
  | { kind: 'unknown'; json: unknown }
  | Board
  | Counters
);

function partOf(company: Company, it: Fields): Part {
  if (it.part === 'text' || it.part === 'ending') {
    return { kind: it.part, text: say(company, expect(it, isWords)) };
  }
  const title = wordsOf(company, it.title);
  const piece = (json: unknown) => pieceOf(company, json);
  const pieces = (list: unknown) => listOf(list).map(piece);
  const present = (list: unknown) => pieces(listOf(list).filter((each) => !isAbsent(each)));
  function bySeat<T>(list: unknown, read: (it: unknown) => T | undefined) {
    if (listOf(list).length > company.seats.length) throw new Malformed();
    return company.seats.map((_, seat) => read(listOf(list)[seat]) ?? null);
  }
  switch (it.part) {
    case 'board':
      return { title, ...boardOf(company, it) };
    case 'scores':
      return {
        kind: 'scores',
        title,
        values: bySeat(it.values, numberOf),
        goal: numberOf(it.goal),
      };
    case 'grid':
      return { kind: 'grid', title, rows: listOf(it.rows).map(pieces) };
    case 'track': {
      const spaces = pieces(it.spaces);
      const tokens = bySeat(it.tokens, numberOf).map((at) =>
        at !== null && spaces[at] ? at : null,
      );
      return { kind: 'track', title, pieces: spaces, tokens };
    }
    case 'dice':
    case 'cards':
      return { kind: it.part, title, pieces: pieces(it[it.part]) };
    case 'hand':
      return { kind: 'hand', title, pieces: present(it.cards) };
    case 'pile': {
      const cards = present(it.cards);
      return { kind: 'pile', title, pieces: cards, count: numberOf(it.count) ?? cards.length };
    }
    case 'trick':
      return { kind: 'trick', title, pieces: present(it.cards), held: bySeat(it.held, numberOf) };
    case 'counters': {
      const read = (value: unknown) =>
        typeof value === 'number' ? value : wordsOf(company, value);
      const held = bySeat(it.pieces, present).map((own) => own ?? []);
      const icon = optional(it.icon, piece);
      return { kind: 'counters', title, icon, values: bySeat(it.values, read), held };
    }
    case 'icons': {
      const icons = Object.entries(optional(it.icons, (all) => expect(all, isFields)) ?? {});
      return { kind: 'icons', icons: new Map(icons.map(([word, json]) => [word, piece(json)])) };
    }
  }
  throw new Malformed();
}

/** Null for a view that is not made of parts. */
export function readParts(company: Company, view: unknown): Part[] | null {
  const parts = child(view, 'parts');
  if (!isList(parts)) return null;
  return parts
    .filter((json) => !isAbsent(json))
    .map((json) => {
      try {
        return partOf(company, expect(json, isFields));
      } catch (error) {
        if (error instanceof Malformed) return { kind: 'unknown', json };
        throw error;
      }
    });
}

/** Those that lie on the table or in the hand. */
export function piecesOf(part: Part): Piece[] {
  if (part.kind === 'grid') return part.rows.flat();
  if (part.kind === 'pile') return part.pieces.slice(-1);
  return 'pieces' in part ? part.pieces : [];
}

export const pressablesOf = (part: Part): Pressable[] =>
  part.kind === 'board' ? [...part.spaces.values(), ...part.pieces] : piecesOf(part);

export function iconsOf(table: Pick<Table, 'picture'>, parts: Part[]): Icons {
  const icons = parts.flatMap((it) => (it.kind === 'icons' ? [...it.icons] : []));
  return new Map(icons.map(([word, piece]) => [word, iconOf(table, piece)]));
}

/** Splits the parts that are drawn into those on the table and those that are pinned under it. */
export function placeParts(parts: Part[]): { table: Part[]; pinned: Part[] } {
  const drawn = parts.filter(({ kind }) => !['counters', 'icons', 'ending'].includes(kind));
  const isPlayable = (it: Part) => it.kind === 'cards' && it.pieces.some((card) => card.choice);
  const hands = drawn.filter((it) => it.kind === 'hand');
  const pinned: Part[] = hands.length ? hands : drawn.slice(1).slice(-1).filter(isPlayable);
  return { table: drawn.filter((it) => !pinned.includes(it)), pinned };
}
