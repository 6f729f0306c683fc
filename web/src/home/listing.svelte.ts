import type { MatchList, Summary } from '../generated/protocol';
import { isPassing, pauseAfter, Refusal } from '../net/refusal';
import { explain } from '../text';

const REFRESH_MS = 4000;

/** A list of matches that keeps itself fresh while the page is in view. */
export class Listing {
  /** Undefined until the first answer. Afterwards it outlasts any trouble. */
  matches = $state.raw<Summary[]>();
  /** The server has older ones too. */
  partial = $state(false);
  offline = $state(false);
  problem = $state<string | null>(null);

  /** Reads pages until it has `wanted` matches, over and over. Returns the function that stops. */
  follow(read: (before?: number) => Promise<MatchList>, wanted: number): () => void {
    let stopped = false;
    let reading = false;
    let restUntil = 0;

    const refresh = async () => {
      if (reading || Date.now() < restUntil || (document.hidden && this.matches)) return;
      reading = true;
      try {
        let { matches, next } = await read();
        while (next !== null && matches.length < wanted && !stopped) {
          const older = await read(next);
          matches = [...matches, ...older.matches];
          next = older.next;
        }
        if (stopped) return;
        this.matches = matches;
        this.partial = next !== null;
        this.offline = false;
        this.problem = null;
      } catch (error) {
        if (stopped) return;
        restUntil = Date.now() + pauseAfter(error, 0);
        this.offline = !(error instanceof Refusal);
        const lasting = error instanceof Refusal && !isPassing(error.reason);
        this.problem = lasting || (!this.matches && !this.offline) ? explain(error) : null;
      } finally {
        reading = false;
      }
    };

    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('online', refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      stopped = true;
      clearInterval(timer);
      removeEventListener('online', refresh);
      document.removeEventListener('visibilitychange', refresh);
    };
  }
}
