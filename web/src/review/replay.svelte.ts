import type { Table } from '../games/table';
import type { Frame, FramePage } from '../generated/protocol';
import { movesOf } from '../match/feed.svelte';

/** What a replay takes from the match as it ended. */
type Ending = Pick<Table, 'board' | 'seats' | 'seat' | 'name' | 'translate' | 'picture'>;

/** A match that is over, as one viewer saw it after any of its entries. Nothing can be played. */
export class Replay implements Table {
  /** Those loaded so far. A frame's index is its seq. */
  frames = $state.raw<readonly Frame[]>([]);
  complete = $state(false);
  /** The seq on show, which may not have been loaded yet. */
  at = $state(0);
  last = $state(0);
  /** It is stepping by itself. */
  playing = $state(false);

  readonly ask = null;
  readonly sealed = undefined;
  readonly busy = false;
  readonly problem = null;
  readonly board: unknown;
  readonly seat: number | null;
  readonly #ending: Ending;

  readonly frame = $derived(this.frames[this.at]);
  readonly events = $derived.by(() => {
    return this.frames.slice(0, this.at + 1).flatMap((frame) => frame.events);
  });
  readonly moves = $derived.by(() => {
    let told = 0;
    return this.frames.slice(0, this.at + 1).flatMap((frame) => {
      told += frame.events.length;
      return movesOf(frame, told - frame.events.length);
    });
  });
  readonly #ended = $derived(this.at === this.last);
  /** History does not say when a seat went out or to a stand-in, so only the end shows that. */
  readonly seats = $derived.by(() => {
    const { seats } = this.#ending;
    return this.#ended ? seats : seats.map((it) => ({ ...it, out: false, stand_in: false }));
  });

  constructor(ending: Ending, last: number) {
    this.#ending = ending;
    this.board = ending.board;
    this.seat = ending.seat;
    this.last = last;
  }

  async load(read: (from: number) => Promise<FramePage>): Promise<void> {
    for (let from: number | null = this.frames.length; from !== null;) {
      const page: FramePage = await read(from);
      this.frames = this.frames.concat(page.frames.filter((it) => it.type === 'frame'));
      from = page.next;
    }
    this.last = Math.max(0, this.frames.length - 1);
    this.go(this.at);
    this.complete = true;
  }

  /** Goes to the nearest seq that there is. */
  go(seq: number): void {
    this.at = Math.max(0, Math.min(this.last, Math.round(seq) || 0));
  }

  get view() {
    return this.frame?.view;
  }

  get viewFailed() {
    return !!this.frame?.view_failed;
  }

  get waiting() {
    return this.frame?.waiting ?? [];
  }

  get result() {
    return this.frame?.result ?? null;
  }

  translate(key: string): string | undefined {
    return this.#ending.translate(key);
  }

  picture(name: string): string | undefined {
    return this.#ending.picture(name);
  }

  name(seat: number): string {
    return this.#ending.name(seat);
  }

  connected(): null {
    return null;
  }

  deadline(): null {
    return null;
  }

  async act(): Promise<boolean> {
    return false;
  }

  dismissProblem(): void {}
}
