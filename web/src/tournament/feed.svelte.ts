import { getAbortSignal, untrack } from 'svelte';
import type { Tournament } from '../generated/protocol';
import { isPassing, pauseAfter, Refusal } from '../net/refusal';
import { tournaments } from './api';

const RETRY_MS = 1500;
/** A browser has six connections to a host, so a tab that is out of sight holds none open. */
const HIDDEN_MS = 4000;
/** A tournament is sent whole, so a large one is read less often. */
const REST_MS_PER_ENTRANT = 4;

/** A tournament that keeps itself fresh for as long as the component that made it lasts. */
export class Feed {
  value = $state.raw<Tournament>();
  /** The server's final refusal. */
  refusal = $state.raw<Refusal>();
  offline = $state(false);

  constructor(readonly id: string) {
    $effect(() => {
      const signal = getAbortSignal();
      untrack(() => void this.#follow(signal));
    });
  }

  /** Takes a reply, unless a later one has overtaken it. */
  accept(tournament: Tournament): void {
    if (tournament.revision >= (this.value?.revision ?? 0)) this.value = tournament;
  }

  async #follow(ended: AbortSignal): Promise<void> {
    while (!ended.aborted) {
      // Coming back into sight cuts the step short, since a sleeping phone's request may be dead.
      const step = new AbortController();
      let interrupted = false;
      const interrupt = () => {
        interrupted = true;
        step.abort();
      };
      ended.addEventListener('abort', interrupt);
      document.addEventListener('visibilitychange', interrupt);
      let restMs: number;
      try {
        const waits = this.value && !document.hidden && !this.offline ? this.value : undefined;
        const fresh = await (waits
          ? tournaments.changed(this.id, waits.revision, step)
          : tournaments.read(this.id));
        this.accept(fresh);
        this.offline = false;
        const least = document.hidden ? HIDDEN_MS : 0;
        restMs = Math.max(least, fresh.standings.length * REST_MS_PER_ENTRANT);
      } catch (error) {
        if (error instanceof Refusal && !isPassing(error.reason)) this.refusal = error;
        else if (!interrupted) this.offline = true;
        restMs = pauseAfter(error, RETRY_MS);
      }
      await rest(restMs, step.signal);
      ended.removeEventListener('abort', interrupt);
      document.removeEventListener('visibilitychange', interrupt);
      if (this.refusal) return;
    }
  }
}

function rest(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    setTimeout(resolve, ms);
    signal.addEventListener('abort', () => resolve());
  });
}
