// The colours that a view can name, and the tones in which a piece of one is drawn.

export const COLOURS = {
  red: '#c0392b',
  orange: '#f29a3c',
  yellow: '#f4d04a',
  green: '#237a3b',
  blue: '#2466b8',
  purple: '#7746ad',
  grey: '#aeb4b8',
  black: '#22262b',
  white: '#fffdf6',
};

export type ColourName = keyof typeof COLOURS;

/** The back of a piece that has neither a colour nor an owner. */
export const BACK_COLOUR = '#27498a';

export const INK = '#1a2226';

const HEX = /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;

export const isColourName = (it: string): it is ColourName => Object.hasOwn(COLOURS, it);

export const isColour = (it: unknown): it is string =>
  typeof it === 'string' && (isColourName(it) || HEX.test(it));

/** For CSS. Anything that is not a colour is grey, so a game's string never reaches a style. */
export const fillOf = (colour: string): string =>
  isColourName(colour) ? COLOURS[colour] : HEX.test(colour) ? colour : COLOURS.grey;

/** Red, green and blue, from 0 to 255. */
function channels(colour: string): number[] {
  const hex = fillOf(colour).slice(1);
  const digits = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

/** From 0 for black to 1 for white. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((it) => (it / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Whichever of the two inks has the more contrast. */
export const inkOn = (colour: string): string => (luminance(colour) > 0.21 ? INK : '#fff');

/** The opaque colour that lies a `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((it, at) => it + ((target[at] ?? 0) - it) * share);
  return `#${mixed.map((it) => Math.round(it).toString(16).padStart(2, '0')).join('')}`;
}

export function opacityOf(colour: string): number {
  const alpha = fillOf(colour).slice(7);
  return alpha ? parseInt(alpha, 16) / 255 : 1;
}

export interface Tones {
  base: string;
  light: string;
  shade: string;
  outline: string;
  /** For lines cut into the piece, which on a very dark one must be light to be seen. */
  detail: string;
}

/** Black and white are drawn a little towards grey, to leave room for light and shade. */
export function tonesOf(colour: string): Tones {
  const dark = luminance(colour) < 0.04;
  const bright = luminance(colour) > 0.45;
  const pale = luminance(colour) > 0.85;
  const base = mix(colour, dark ? '#fff' : '#d9bf8c', dark ? 0.07 : pale ? 0.1 : 0);
  const outline = mix(base, '#0c0806', dark ? 0.9 : pale ? 0.9 : 0.76);
  return {
    base,
    light: mix(base, '#fff', pale ? 1 : dark ? 0.36 : 0.4),
    shade: bright
      ? mix(base, pale ? '#6b5638' : '#7a4410', 0.38)
      : mix(base, '#0c0610', dark ? 0.6 : 0.36),
    outline,
    detail: dark ? mix(base, '#fff', 0.5) : outline,
  };
}
