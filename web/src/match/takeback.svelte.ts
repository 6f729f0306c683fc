import { guest } from '../app/guest.svelte';
import { api } from '../net/api';
import { explain } from '../text';
import type { LiveMatch } from './live.svelte';

/** Where the asking for a takeback stands, for the person at this screen. */
export class Takeback {
  readonly #match: LiveMatch;

  constructor(match: LiveMatch) {
    this.#match = match;
  }

  /** This screen's seats that are still in a match that is being played. */
  get #mine(): number[] {
    const match = this.#match;
    if (match.status !== 'playing') return [];
    return match.seatsOf(guest.player?.id).filter((seat) => !match.seats[seat]?.out);
  }

  /** The seat whose move this screen could ask to have back: on a shared one, the last to move. */
  get candidate(): number | undefined {
    const match = this.#match;
    if (match.paused || this.asker !== undefined) return undefined;
    const able = this.#mine.filter((seat) => match.frameOf(seat)?.can_take_back);
    return able.find((seat) => !match.waiting.includes(seat)) ?? able[0];
  }

  get asker(): number | undefined {
    if (this.#match.status !== 'playing') return undefined;
    const seat = this.#match.seats.findIndex((info) => info.takeback === 'asks');
    return seat < 0 ? undefined : seat;
  }

  get hasSay(): boolean {
    return this.#mine.length > 0;
  }

  get agreed(): boolean {
    return this.#mine.some((seat) => this.#match.seats[seat]?.takeback);
  }

  /** True asks or agrees. False withdraws or declines. */
  async want(wanted: boolean): Promise<void> {
    const match = this.#match;
    const seat = this.candidate ?? this.#mine[0];
    const seq = match.frame?.seq;
    if (seat === undefined || seq === undefined) return;
    match.problem = null;
    try {
      await guest.signed((token) => api.takeback(token, match.summary.id, { seat, seq, wanted }));
    } catch (error) {
      match.problem = explain(error);
    }
  }
}
