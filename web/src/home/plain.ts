// What stands for a game that has no pictures: its initial, on a colour of its own.

import { gameName, type Named } from './shipped';

export const hueOf = ({ id }: Named): number =>
  [...id].reduce((hue, letter) => (hue * 7 + letter.charCodeAt(0) * 137) % 359, 0);

export const initialOf = (game: Named): string => [...gameName(game)][0]?.toUpperCase() ?? '';
