// A Tycoon board's file, and what is read from it.

import { printed } from '../../games/tycoon/lookup';
import type { Board, Rules, Space } from '../../generated/tycoon';
import type { Named } from '../document';

export interface Town extends Named, Pick<Board, 'groups' | 'squares' | 'decks'> {
  rules: Omit<Rules, 'shuffle_before_draw'> & Partial<Rules>;
}

export type Street = Extract<Space, { kind: 'street' }>;

/** For new groups. The first eight are the shipped board's. */
export const COLOURS = `#8c5a3c #6fb7d9 #b8559b #e5862d #d2423a #e9c437 #3f9560 #3558b0
  #2aa7a0 #f08fb0 #9bc53d #6b4fa3`.split(/\s+/);

/** In six digits. Anything but a colour is grey, so no other words reach a style. */
export function safeColour(colour = ''): string {
  if (/^#[\da-f]{3}$/i.test(colour)) return colour.replace(/\w/g, '$&$&');
  return /^#[\da-f]{6}$/i.test(colour) ? colour : '#999999';
}

export const colourOf = (town: Town, space: Space): string | undefined =>
  space.kind === 'street'
    ? safeColour(town.groups.find(({ id }) => id === space.group)?.colour)
    : undefined;

export const costOf = (space: Space): number | undefined =>
  space.kind === 'tax' ? space.amount : 'price' in space ? space.price : undefined;

/** Every square, for a menu. They count from 0, as in the file. */
export const squareOptions = (town: Town): [number, string][] =>
  town.squares.map(({ name }, square) => [square, `${square} · ${printed(name)}`]);
