import { guest } from '../app/guest.svelte';
import type { SeatInfo } from '../generated/protocol';
import { api } from '../net/api';
import { explain } from '../text';
import type { LiveMatch } from './live.svelte';

/** Where the asking for a pause stands, for the person at this screen. */
export class Pause {
  readonly #match: LiveMatch;

  constructor(match: LiveMatch) {
    this.#match = match;
  }

  /** The seats of the people still playing that pass `test`. */
  #people(test: (info: SeatInfo) => boolean): number[] {
    if (this.#match.status !== 'playing') return [];
    return this.#match.seats.flatMap((info, seat) =>
      info.player && !info.out && test(info) ? [seat] : [],
    );
  }

  get askers(): number[] {
    return this.#people((info) => info.wants_pause);
  }

  get undecided(): number[] {
    return this.#people((info) => !info.wants_pause && !info.stand_in);
  }

  /** Only its organiser pauses a tournament's match. */
  get hasSay(): boolean {
    if (this.#match.summary.tournament) return false;
    return this.#people((info) => info.player === guest.player?.id).length > 0;
  }

  get agreed(): boolean {
    return this.#people((info) => info.player === guest.player?.id && info.wants_pause).length > 0;
  }

  /** True asks or agrees. False withdraws, declines or resumes. */
  async want(paused: boolean): Promise<void> {
    this.#match.problem = null;
    try {
      await guest.signed((token) => api.pause(token, this.#match.summary.id, { paused }));
    } catch (error) {
      this.#match.problem = explain(error);
    }
  }
}
