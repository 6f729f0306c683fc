// Recomputes a match's dice as docs/architecture.md specifies them. Plain HTTP has no crypto.subtle.

import { chacha20orig } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Commitment } from '../commitment';

export const SIDES = 6;
const BLOCK_BYTES = 64;
/** Words from here on would favour low faces, and are skipped. */
const FAIR_WORDS = 2 ** 32 - (2 ** 32 % SIDES);

/** What a record reveals. */
export interface Revealed {
  seed: string;
  practice?: { dice?: number[] } | null;
}

/** The dice of one event. */
export interface Throw {
  seq: number;
  dice: readonly number[];
}

interface Audit {
  /** The seed's hash; null if the seed is not 32 bytes of hex. */
  sha256: string | null;
  committed: boolean;
  /** How many of the dice shown were set for practice. */
  set: number;
  /** The throws that differ from the seed's. */
  wrong: (Throw & { expected: number[] })[];
  /** The throws in which no die was set. */
  random: Throw[];
}

export function* diceOf(seed: Uint8Array): Generator<number, never> {
  const stream = new Uint8Array(8);
  for (let block = 0; ; block++) {
    const bytes = chacha20orig(seed, stream, new Uint8Array(BLOCK_BYTES), undefined, block);
    const words = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < BLOCK_BYTES; at += 4) {
      const word = words.getUint32(at, true);
      if (word < FAIR_WORDS) yield (word % SIDES) + 1;
    }
  }
}

export function audit(record: Revealed, commitment: Commitment, throws: readonly Throw[]): Audit {
  if (!/^[\da-f]{64}$/i.test(record.seed)) {
    return { sha256: null, committed: false, set: 0, wrong: [], random: [] };
  }
  const seed = hexToBytes(record.seed);
  const hash = bytesToHex(sha256(seed));
  // Otherwise a server could excuse any throws afterwards, by calling them set.
  const loaded = (commitment.practice && record.practice?.dice) || [];
  const fair = diceOf(seed);
  const found: Audit = {
    sha256: hash,
    committed: hash === commitment.sha256,
    set: 0,
    wrong: [],
    random: [],
  };

  for (const shown of throws) {
    if (found.set === loaded.length) found.random.push(shown);
    const expected = shown.dice.map(() => {
      const result = loaded[found.set];
      if (result === undefined) return fair.next().value;
      found.set += 1;
      return ((result - 1) % SIDES) + 1;
    });
    if (expected.some((die, nth) => die !== shown.dice[nth])) {
      found.wrong.push({ ...shown, expected });
    }
  }
  return found;
}
