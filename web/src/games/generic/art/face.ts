// What a standard piece looks like, apart from where it is and what a press on it does.

export const KINDS = [
  'card',
  'chess_king',
  'chess_queen',
  'chess_rook',
  'chess_bishop',
  'chess_knight',
  'chess_pawn',
  'stone',
  'checker',
  'pawn',
  'house',
  'city',
  'road',
  'die',
  'token',
  'tile',
  'picture',
] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

export type Kind = (typeof KINDS)[number];
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** Its words are already in the viewer's language. */
export interface Face {
  kind: Kind;
  text?: string;
  title?: string;
  value?: number;
  rank?: Rank;
  suit?: Suit;
  /** The address of one of the game's pictures. */
  picture?: string;
  seat?: number;
  /** A name in `COLOURS`, or `#` and hex digits. */
  colour?: string;
  hidden?: boolean;
}

/** The pieces that a view gives to words, for buttons and forms. */
export type Icons = ReadonlyMap<string, Face>;

/** Its height, as a multiple of its width. */
export const tallness = (kind: Kind): number => (kind === 'card' ? 1.4 : 1);
