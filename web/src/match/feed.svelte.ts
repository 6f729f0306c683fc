import type { Frame } from '../generated/protocol';

/** All that one seat, or a spectator, has been sent. */
export class Feed {
  frame = $state.raw<Frame | null>(null);
  events = $state.raw<readonly unknown[]>([]);
  /** When `frame` came, which is what its clocks count from. */
  receivedAt = $state(0);

  /** The seq up to which `events` is complete. The opening is at 0, and comes with the start. */
  get since(): number {
    return !this.frame || this.frame.status === 'waiting' ? -1 : this.frame.seq;
  }

  take(frame: Frame): void {
    if (frame.events.length) this.events = this.events.concat(frame.events);
    this.frame = frame;
    this.receivedAt = Date.now();
  }
}
