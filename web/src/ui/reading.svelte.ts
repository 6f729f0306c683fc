import { getAbortSignal } from 'svelte';
import { persist } from '../net/api';
import { explain } from '../text';

/** What a component reads from the server: afresh whenever the state that `plan` uses changes. */
export class Reading<T> {
  value = $state.raw<T>();
  /** The server's final refusal. */
  error = $state.raw<unknown>();
  /** Why it is taking so long, while it is tried again. */
  trouble = $state<string | null>(null);

  /** `plan` gives the read to make, if there is one yet. */
  constructor(plan: () => (() => Promise<T>) | undefined) {
    $effect(() => {
      const read = plan();
      const signal = getAbortSignal();
      [this.value, this.error, this.trouble] = [undefined, undefined, null];
      if (!read) return;
      const settle = (value?: T, error?: unknown) => {
        if (!signal.aborted) [this.value, this.error, this.trouble] = [value, error, null];
      };
      // A tick later, so that what the read itself uses does not start it again.
      Promise.resolve()
        .then(() => persist(read, signal, (error) => (this.trouble = explain(error))))
        .then(settle, (error) => settle(undefined, error));
    });
  }
}
