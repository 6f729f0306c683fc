import type { Frame, Move } from '../generated/protocol';

/** A frame's moves, placed in a list that has `told` events before the frame's own. */
export const movesOf = ({ moves = [] }: Frame, told: number): Move[] =>
  moves.map((it) => ({ ...it, from: told + it.from, to: told + it.to }));

/** All that one seat, or a spectator, has been sent. */
export class Feed {
  frame = $state.raw<Frame | null>(null);
  events = $state.raw<readonly unknown[]>([]);
  /** Their places count from the first of `events`. */
  moves = $state.raw<readonly Move[]>([]);
  /** The seat's last answer to an ask that others had at the same time. */
  sealed = $state.raw<unknown>();
  /** When `frame` came, which is what its clocks count from. */
  receivedAt = $state(0);

  /** The seq up to which `events` is complete. The opening is at 0, and comes with the start. */
  get since(): number {
    return !this.frame || this.frame.status === 'waiting' ? -1 : this.frame.seq;
  }

  take(frame: Frame): void {
    if (frame.moves) this.moves = this.moves.concat(movesOf(frame, this.events.length));
    if (
      frame.result ||
      (frame.ask && frame.ask.id !== this.frame?.ask?.id && !frame.ask.optional)
    ) {
      this.sealed = undefined;
    }
    if (frame.events.length) this.events = this.events.concat(frame.events);
    this.frame = frame;
    this.receivedAt = Date.now();
  }
}
