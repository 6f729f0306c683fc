// What grows and floats round the squares. Each stands on the origin, and is painted from the
// island's palette, so that it follows day and night.

import { disc } from './pictures';

const SHADOW = ['M-16 0a16 5 0 1 0 32 0a16 5 0 1 0-32 0z', 'shade'] as const;
const TRUNK = ['M-3 0v-16h6V0z', 'wood'] as const;
const CROWN = disc(-9, -22, 11) + disc(9, -22, 11) + disc(0, -32, 13);

export const SCENERY = {
  tree: [SHADOW, TRUNK, [CROWN, 'leaf'], [disc(-4, -34, 7) + disc(-11, -24, 5), 'leaf-lit']],
  blossom: [
    SHADOW,
    TRUNK,
    [CROWN, 'petal'],
    [disc(-5, -35, 3) + disc(-10, -22, 2.5) + disc(7, -26, 3), 'snow'],
  ],
  pine: [
    SHADOW,
    TRUNK,
    ['M0-52l12 20H7l10 23h-34l10-23h-5z', 'pine'],
    ['M0-52v43h-17l10-23h-5z', 'leaf'],
  ],
  palm: [
    SHADOW,
    ['M-4 0q0-20 7-35l4 1Q2-18 3 0z', 'wood'],
    ['M5-35q-16-9-26 7 13-6 26-7 19-9 25 9-11-8-25-9z', 'leaf'],
    ['M5-35q-6-16-21-10 12 2 21 10 6-17 21-11-13 3-21 11-13 3-12 17 5-11 12-17z', 'leaf-lit'],
  ],
  peak: [
    ['M-52 4Q-30-22-12-62q6-9 12 0l15 28 7-9q4-4 7 2L54 4Q0 14-52 4z', 'stone'],
    ['M-6-66q3 0 6 4l15 28 7-9q4-4 7 2L54 4Q30 9 8 9L-4-16l5-16z', 'stone-dark'],
    ['M-22-41l10-21q6-9 12 0l11 21-9-4-7 8-7-9z', 'snow'],
  ],
  hill: [
    ['M-40 2q14-40 34-34Q14-30 38 2 0 10-40 2z', 'leaf-lit'],
    ['M-6-32Q14-30 38 2 22 5 8 6q2-24-14-38z', 'leaf'],
  ],
  paddy: [
    ['M-20-24h44l-6 24h-44z', 'straw'],
    ['M-19-20h38v2h-38zM-21-13h38v2h-38zM-23-6h38v2h-38z', 'leaf-lit'],
  ],
  rock: [
    ['M-15 0l4-12 9-5 10 6 5 11z', 'stone'],
    ['M-2-17l10 6 5 11H1z', 'stone-dark'],
  ],
  tuft: [['M-7 0l-4-10 7 6 3-11 3 11 7-7-3 11z', 'leaf-lit']],
  flowers: [
    [disc(-9, -4, 3) + disc(8, -12, 3), 'snow'],
    [disc(-2, -14, 3) + disc(6, -1, 3), 'petal'],
  ],
  wave: [['M-22 0q8 0 11-8 4 7 11 7t11-7q3 8 11 8-7 4-11-2Q7 3 0 3t-11-5Q-15 4-22 0z', 'foam']],
  junk: [
    ['M-36 3q36-8 72 0-36 8-72 0z', 'foam'],
    ['M-30-14q26 8 58-2L19 2h-39zM-2-58h3v48h-3z', 'wood'],
    ['M2-56q20 12 20 38L2-15zM-4-46q-16 10-17 29l17 2z', 'sail'],
    ['M2-43l13-1v2L2-41zM2-30l18-2v2L2-28zM-4-31l-13-1v2l13 1z', 'wood'],
  ],
} as const;

export type Scenery = keyof typeof SCENERY;
