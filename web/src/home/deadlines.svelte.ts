import { SvelteMap } from 'svelte/reactivity';
import type { Frame, Summary } from '../generated/protocol';
import { api } from '../net/api';

/** The least time, bank included, that any of the player's running clocks has. */
function timeLeft(player: string | undefined, match: Summary, { clocks = [] }: Frame): number {
  const own = clocks.filter(({ seat }) => match.seats[seat]?.player === player);
  return Math.min(...own.map((it) => it.remaining_ms + it.bank_ms));
}

/**
 * When a player's time runs out in the matches that wait for them. Only a frame has the clocks, and
 * reading one wakes its match, so each is read once a move.
 */
export class Deadlines {
  readonly #known = new SvelteMap<string, { seq: number; at: number }>();
  #reading = false;

  /** In milliseconds since 1970. It is infinite if the match is untimed, or has not been read. */
  of({ id, seq }: Summary): number {
    const known = this.#known.get(id);
    return known?.seq === seq ? known.at : Infinity;
  }

  /** What it misses, through a failure or because it is still reading, the next call makes up. */
  async update(player: string | undefined, due: Summary[]): Promise<void> {
    if (this.#reading) return;
    // A pause stops a clock without a move, and takes its match from those that are due.
    for (const id of [...this.#known.keys()])
      if (!due.some((it) => it.id === id)) this.#known.delete(id);
    this.#reading = true;
    for (const match of due.filter((it) => it.clock && this.#known.get(it.id)?.seq !== it.seq)) {
      const frame = await api.frame(match.id).catch(() => undefined);
      if (!frame) break;
      this.#known.set(match.id, {
        seq: frame.seq,
        at: Date.now() + timeLeft(player, match, frame),
      });
    }
    this.#reading = false;
  }
}
