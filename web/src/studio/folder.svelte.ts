import type { Listing } from '../generated/studio';
import { api, messageOf } from './api';

const RETRY_MS = 1000;

/** The studio's folder, as it changes on the disk. */
export class Folder {
  listing = $state.raw<Listing>();
  /** Why the studio cannot be reached. */
  lost = $state<string | null>(null);

  async follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        this.#take(await api.folder(this.lost ? '' : (this.listing?.stamp ?? ''), signal));
        this.lost = null;
      } catch (error) {
        this.lost = messageOf(error);
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  /** For a change that the page has just made itself, and must see at once. */
  async refresh(): Promise<void> {
    this.#take(await api.folder(''));
  }

  #take(listing: Listing): void {
    if (listing.stamp !== this.listing?.stamp) this.listing = listing;
  }
}
