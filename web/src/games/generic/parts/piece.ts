// A piece: how it is read, what it looks like, and what it is called.

import type { Table } from '../../table';
import { KINDS, RANKS, SUITS, type Face, type Kind } from '../art/face';
import { colourInWords, nameOf } from '../art/names';
import { isFields, isSeat, type Fields } from '../json';
import { text } from '../text';
import { figure, humanise, type Company } from '../words';
import {
  colourOf,
  isAbsent,
  isNumber,
  isSayable,
  keyOf,
  numberOf,
  oneOf,
  placeOf,
  seatOf,
  stringOf,
  wordsOf,
} from './fields';

/** A piece or a space, as far as a press on it goes. */
export interface Pressable {
  /** What a choice's `at`, `from` or `to` calls it. */
  id?: string;
  /** The `commandKey` of the command that it carries. */
  choice?: string;
  /** The `commandKey` of the item that it ticks. */
  item?: string;
}

/** Unlike a face's, its `picture` is a name and not an address. */
export interface Piece extends Pressable, Partial<Face> {
  label?: string;
  count?: number;
  marked?: boolean;
  dim?: boolean;
  toSeat?: number;
}

/** A game may show its own tables as pieces, so a field that only adds to one never spoils it. */
export function pieceOf(company: Company, json: unknown): Piece {
  if (isAbsent(json)) return {};
  const it: Fields = isFields(json) ? json : { text: json };
  const words = (field: unknown) =>
    isSayable(field) || isNumber(field) ? wordsOf(company, field) : undefined;
  const back = {
    kind: oneOf(it.kind, KINDS),
    seat: seatOf(company, it.seat),
    colour: colourOf(it.colour),
    count: isNumber(it.count) ? it.count : undefined,
    marked: it.marked === true,
    dim: it.dim === true,
    toSeat: isSeat('seat', it.to_seat, company.seats.length) ? it.to_seat : undefined,
    choice: keyOf(it.choice),
  };
  if (it.hidden === true) return { ...back, hidden: true };
  const [rank, suit] = [oneOf(placeOf(it.rank), RANKS), oneOf(it.suit, SUITS)];
  const value = numberOf(it.value);
  const isFigure = value === undefined && isNumber(it.text) && !back.kind;
  return {
    ...back,
    ...(rank && suit && { kind: back.kind ?? 'card', rank, suit }),
    id: placeOf(it.id),
    item: keyOf(it.item),
    label: words(it.label),
    title: words(it.title),
    picture: stringOf(it.picture),
    value: isFigure ? numberOf(it.text) : value,
    text: isFigure ? undefined : wordsOf(company, it.text) || undefined,
  };
}

/** Whether there is nothing on it, though it may carry a choice. */
export const isBare = (it: Piece): boolean =>
  [it.kind, it.text, it.title, it.value, it.picture, it.seat, it.colour, it.hidden].every(
    (field) => field === undefined,
  );

/** `usual` is the kind of piece that its part holds. */
export function faceOf(table: Pick<Table, 'picture'>, piece: Piece, usual: Kind): Face {
  const { kind = usual, text, title, value, rank, suit, picture, seat, colour, hidden } = piece;
  const address = picture && table.picture(picture);
  return { kind, text, title, value, rank, suit, picture: address, seat, colour, hidden };
}

/** A piece that stands beside words, in no part that could say what it is. */
export const iconOf = (table: Pick<Table, 'picture'>, piece: Piece): Face =>
  faceOf(table, piece, piece.picture ? 'picture' : 'token');

/** The same for pieces that cannot be told apart. Whoever holds a card, it is the same card. */
export function likenessOf(piece: Piece, usual: Kind): string {
  const { kind = usual, text, title, value, rank, suit, picture, seat, colour, hidden } = piece;
  const owner = kind === 'card' && !hidden ? undefined : seat;
  return [kind, text, title, value, rank, suit, picture, owner, colour, hidden].join('|');
}

function faceInWords(company: Company, piece: Piece): (string | false | undefined)[] {
  const { kind, colour, value, title } = piece;
  // `art/red_fox.png` is read out as "Red fox".
  const pictured =
    value === undefined && !title && !piece.text && piece.picture
      ? humanise(company, piece.picture.replace(/^.*\/|\.\w+$/g, ''))
      : undefined;
  if (kind) return [nameOf({ ...piece, kind }), pictured];
  return [
    piece.hidden && text.faceDown,
    colourInWords(colour),
    title,
    piece.text ?? pictured,
    value !== undefined && figure(value),
  ];
}

/** What a screen reader says of it. */
export const describePiece = (company: Company, piece: Piece): string =>
  [
    piece.seat !== undefined && !piece.label && company.name(piece.seat),
    ...(piece.label ? [piece.label] : faceInWords(company, piece)),
    piece.count !== undefined && text.times(piece.count),
    piece.marked && text.marked,
    piece.dim && text.faded,
  ]
    .filter(Boolean)
    .join(text.comma);
