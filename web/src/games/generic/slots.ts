// Gives each of a few recurring choices a place of its own, such as Roll and Hold.

import { commandKey } from './parts/fields';

const MOST_SLOTS = 4;

export class Slots {
  /** By the kind of ask, in the order first seen. Null once a kind has had too many. */
  readonly #seen = new Map<string, Map<string, unknown> | null>();

  /** Every choice that this kind of ask has had, or null if they are too many to keep places for. */
  place(kind: string, choices: unknown[]): unknown[] | null {
    const seen = this.#seen.has(kind) ? this.#seen.get(kind) : new Map<string, unknown>();
    if (!seen) return null;
    for (const choice of choices) seen.set(commandKey(choice), choice);
    const fits = seen.size <= MOST_SLOTS;
    this.#seen.set(kind, fits ? seen : null);
    return fits ? [...seen.values()] : null;
  }
}
