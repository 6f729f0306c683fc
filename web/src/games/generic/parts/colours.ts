/** A piece's own colours, each with an ink that reads on it. */
export const COLOURS = {
  red: { fill: '#c0392b', ink: '#fff' },
  orange: { fill: '#f29a3c', ink: '#2b1a05' },
  yellow: { fill: '#f4d04a', ink: '#2b2305' },
  green: { fill: '#237a3b', ink: '#fff' },
  blue: { fill: '#2466b8', ink: '#fff' },
  purple: { fill: '#7746ad', ink: '#fff' },
  grey: { fill: '#aeb4b8', ink: '#1a2226' },
  black: { fill: '#22262b', ink: '#fff' },
  white: { fill: '#fffdf6', ink: '#1d2f36' },
};

export type Colour = keyof typeof COLOURS;

export const isColour = (it: unknown): it is Colour =>
  typeof it === 'string' && Object.hasOwn(COLOURS, it);
