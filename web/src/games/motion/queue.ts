// Plays beats in order, and hurries or drops them to keep up. It has no timer of its own: the time
// is an argument, in milliseconds.

import { type Acting, type Beat, beatsOf, type Picture, type Staged } from './beats';

/** How far the picture may fall behind. */
export const LAG_MS = {
  watching: 3000,
  /** The viewer is asked about the very throw that is being played. */
  ownThrow: 2200,
  /** The viewer is asked, and only older business is in the way. */
  asked: 800,
};

/** Anything faster is a flicker, so the oldest beats are dropped instead. */
const TOP_SPEED = 4;

/** The match as the server last told it. */
export interface Latest<Game extends Staged> {
  view: Game['view'];
  events: readonly Game['event'][];
  /** The match is waiting for the viewer. */
  asked: boolean;
}

export class Queue<Game extends Staged> {
  /** What to show. Its `ms` is the time that it really gets. */
  beat: Beat<Game>;
  /** When to call `advance` next; null at rest, when `beat` is the latest view. */
  until: number | null = null;

  readonly #acting: Acting<Game>;
  #latest: Picture<Game>;
  #waiting: Beat<Game>[] = [];
  #speed = 1;
  /** When a viewer who is kept waiting must have its controls, whatever else arrives. */
  #promised = Infinity;

  /** It starts at rest: what happened before the page opened is not played. */
  constructor({ view, events }: Latest<Game>, acting: Acting<Game>) {
    this.#acting = acting;
    this.#latest = { view, told: events.length };
    this.beat = { ...this.#latest, ms: 0 };
  }

  /** Whether showing the latest ask or result would give something away. */
  get suspense(): boolean {
    return [this.beat, ...this.#waiting].some((beat) => beat.suspense);
  }

  take({ view, events, asked }: Latest<Game>, now: number): void {
    const start = this.#latest;
    const fresh = events.slice(start.told);
    this.#latest = { view, told: events.length };
    const leapt = fresh.filter(({ type }) => type === 'turn_began').length > 1;
    if (leapt || events.length < start.told) return this.skip();

    if (!asked || !this.suspense) this.#promised = Infinity;
    const beats = beatsOf(start, fresh, view, this.#acting);
    this.#waiting.push(...beats);
    const why = !asked ? 'watching' : beats.some((it) => it.suspense) ? 'ownThrow' : 'asked';
    const due = Math.min(this.#promised, now + LAG_MS[why]);
    if (asked) this.#promised = due;
    this.#fit(now, due);
    this.advance(now);
  }

  /** Moves on to the beat that belongs to `now`, passing over those that a late timer missed. */
  advance(now: number): void {
    while (this.until !== null && this.until <= now) {
      const next = this.#waiting.shift();
      if (next) this.beat = { ...next, ms: next.ms / this.#speed };
      this.until = next ? this.until + this.beat.ms : null;
    }
  }

  /** Comes to rest on another viewer's picture. */
  restart({ view, events }: Latest<Game>): void {
    this.#latest = { view, told: events.length };
    this.skip();
  }

  /** Comes to rest on the latest view at once. */
  skip(): void {
    this.#waiting = [];
    this.until = null;
    this.beat = { ...this.#latest, ms: 0 };
  }

  #fit(now: number, due: number): void {
    this.until = Math.min(this.until ?? now, due);
    const room = due - this.until;
    let length = this.#waiting.reduce((sum, { ms }) => sum + ms, 0);
    while (this.#waiting.length > 1 && length > room * TOP_SPEED) {
      length -= this.#waiting.shift()?.ms ?? 0;
    }
    this.#speed = room > 0 ? Math.max(1, length / room) : 1;
  }
}
