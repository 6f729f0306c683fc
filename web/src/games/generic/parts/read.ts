// Reads a view's parts, in the viewer's words. What does not fit is kept as it came.

import { child, isFields, isSeat, type Fields } from '../json';
import { figure, isWords, say, type Company } from '../words';
import { isColour, type Colour } from './colours';

export interface Piece {
  text?: string;
  value?: number;
  /** The name of one of the game's pictures. */
  picture?: string;
  seat?: number;
  colour?: Colour;
  marked?: boolean;
  hidden?: boolean;
  /** The `commandKey` of the command that it carries. */
  choice?: string;
}

export type Part = { title?: string } & (
  | { kind: 'text'; text: string }
  | { kind: 'scores'; values: (number | null)[]; goal?: number }
  | { kind: 'grid'; rows: Piece[][] }
  | { kind: 'track'; pieces: Piece[]; tokens: (number | null)[] }
  | { kind: 'dice' | 'cards'; pieces: Piece[] }
  | { kind: 'unknown'; json: unknown }
);

class Malformed extends Error {}

function expect<T>(it: unknown, fits: (it: unknown) => it is T): T {
  if (fits(it)) return it;
  throw new Malformed();
}

/** Lua cannot tell an empty list from an empty object, and has `false` for a hole in a list. */
const isAbsent = (it: unknown) =>
  it == null || it === false || (typeof it === 'object' && !Object.keys(it).length);

const optional = <T>(it: unknown, read: (it: unknown) => T) =>
  isAbsent(it) ? undefined : read(it);

const isNumber = (it: unknown) => typeof it === 'number';
const isString = (it: unknown) => typeof it === 'string';
const isList = (it: unknown): it is unknown[] => Array.isArray(it);
const isSayable = (it: unknown) => typeof it === 'string' || isWords(it);

const numberOf = (it: unknown) => optional(it, () => expect(it, isNumber));
const listOf = (it: unknown) => optional(it, () => expect(it, isList)) ?? [];

/** The same for commands that are equal, whatever the order of their keys. */
export const commandKey = (command: unknown): string =>
  JSON.stringify(command, (_, it: unknown) =>
    isFields(it) ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it,
  );

const wordsOf = (company: Company, it: unknown) =>
  optional(it, () => (isNumber(it) ? figure(it) : say(company, expect(it, isSayable))));

function pieceOf(company: Company, json: unknown): Piece {
  if (isAbsent(json)) return {};
  const it: Fields = isFields(json) ? json : { text: json };
  const shown = {
    seat: optional(it.seat, (seat) =>
      expect(seat, (each) => isSeat('seat', each, company.seats.length)),
    ),
    colour: optional(it.colour, (colour) => expect(colour, isColour)),
    marked: it.marked === true,
    choice: it.choice === undefined ? undefined : commandKey(it.choice),
  };
  if (it.hidden === true) return { ...shown, hidden: true };
  const value = numberOf(it.value);
  const picture = optional(it.picture, (name) => expect(name, isString));
  if (value === undefined && isNumber(it.text)) return { ...shown, picture, value: it.text };
  return { ...shown, picture, value, text: wordsOf(company, it.text) || undefined };
}

function partOf(company: Company, it: Fields): Part {
  if (it.part === 'text') return { kind: 'text', text: say(company, expect(it, isWords)) };
  const title = wordsOf(company, it.title);
  const pieces = (list: unknown) => listOf(list).map((each) => pieceOf(company, each));
  const bySeat = (list: unknown) => {
    const numbers = listOf(list).map(numberOf);
    if (numbers.length > company.seats.length) throw new Malformed();
    return company.seats.map((_, seat) => numbers[seat] ?? null);
  };
  switch (it.part) {
    case 'scores':
      return { kind: 'scores', title, values: bySeat(it.values), goal: numberOf(it.goal) };
    case 'grid':
      return { kind: 'grid', title, rows: listOf(it.rows).map(pieces) };
    case 'track': {
      const spaces = pieces(it.spaces);
      const tokens = bySeat(it.tokens).map((at) => (at !== null && spaces[at] ? at : null));
      return { kind: 'track', title, pieces: spaces, tokens };
    }
    case 'dice':
    case 'cards':
      return { kind: it.part, title, pieces: pieces(it[it.part]) };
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

export function piecesOf(part: Part): Piece[] {
  if (part.kind === 'grid') return part.rows.flat();
  return 'pieces' in part ? part.pieces : [];
}

/** Whether a view's last part is the viewer's hand: cards that can be played. */
export const isHand = (part: Part): boolean =>
  part.kind === 'cards' && part.pieces.some((it) => it.choice !== undefined);

/** Whether there is nothing on it, though it may carry a choice. */
export const isBare = ({ text, value, picture, seat, colour, hidden }: Piece): boolean =>
  [text, value, picture, seat, colour, hidden].every((it) => it === undefined);
