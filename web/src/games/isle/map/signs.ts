// Streets' names, and where there is room to write them.

import { language } from '../../../text/language';
import type { Layout } from '../shapes';
import {
  apart,
  type Box,
  boxRound,
  centreOf,
  HALF,
  middleOf,
  type Point,
  type Road,
  within,
} from './geometry';

export interface Sign extends Box {
  street: number;
  lines: string[];
}

export const LINE = 21;
/** The width of the part that holds the street's letter. */
export const TAB = 28;
const LONGEST_LINE = 150;

const COLOURS = [
  '#f4b9a0',
  '#a9d3f0',
  '#f6d873',
  '#cdb8ee',
  '#9fdcc8',
  '#f5b5d0',
  '#cfe08a',
  '#e2c39b',
  '#b5c1f2',
  '#ffc680',
  '#c5d3d6',
];

export const streetColour = (street: number): string => COLOURS[street % COLOURS.length] ?? '';

/** What tells a street apart without its colour: A to Z, and then a to z. */
export const streetLetter = (street: number): string =>
  String.fromCharCode((street < 26 ? 65 : 97) + (street % 26));

function streetName(board: Layout, street: number): string {
  const { name = '', translations = {} } = board.streets[street] ?? {};
  return translations[language] ?? name;
}

const widthOf = (words: string): number =>
  [...words].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 20 : 10.8), 0);

function clipped(words: string): string {
  const letters = [...words];
  while (widthOf(letters.join('')) > LONGEST_LINE) letters.splice(-2, 2, '…');
  return letters.join('');
}

function linesOf(name: string): string[] {
  const words = name.split(' ');
  const half = Math.ceil(words.length / 2);
  const lines = widthOf(name) > 100 ? [words.slice(0, half), words.slice(half)] : [words];
  return lines.map((line) => clipped(line.join(' '))).filter(Boolean);
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right + 8 && b.left < a.right + 8 && a.top < b.bottom + 8 && b.top < a.bottom + 8;

/** Each sign stands beside its street and covers nothing. One with no such place is left out. */
export function signsOf(board: Layout, roads: readonly Road[], bounds: Box): Sign[] {
  const centres = board.squares.map((_, square) => centreOf(board, square));
  const paved = roads.flatMap(({ points }) => points);
  const signs: Sign[] = [];
  board.streets.forEach(({ plots }, street) => {
    const lines = linesOf(streetName(board, street));
    const [wide, tall] = [
      (Math.max(...lines.map(widthOf)) + TAB + 14) / 2,
      (lines.length * LINE + 10) / 2,
    ];
    const own = plots.map((square) => centreOf(board, square));
    const heart = middleOf(boxRound(own, 0));
    const [aside, above] = [wide + HALF + 12, tall + HALF + 18];
    const places = own.flatMap(({ x, y }): Point[] =>
      [0, -25, 25, -50, 50].flatMap((slide) => [
        { x: x + slide, y: y - above },
        { x: x + slide, y: y + above },
        { x: x - aside, y: y + slide },
        { x: x + aside, y: y + slide },
      ]),
    );
    const box = places
      .sort((a, b) => apart(a, heart) - apart(b, heart))
      .map(({ x, y }) => ({ left: x - wide, right: x + wide, top: y - tall, bottom: y + tall }))
      .find(
        (it) =>
          it.left > bounds.left &&
          it.right < bounds.right &&
          !centres.some((centre) => within(centre, it, HALF + 8)) &&
          !paved.some((point) => within(point, it, 22)) &&
          !signs.some((other) => overlap(it, other)),
      );
    if (box) signs.push({ ...box, street, lines });
  });
  return signs;
}
