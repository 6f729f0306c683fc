import { getAbortSignal, onMount } from 'svelte';
import type { JobKind, JobStatus, NewJob } from '../../generated/studio';
import type { Bench } from '../context';
import { Task } from '../ui/task.svelte';

const POLL_MS = 250;

/** A game's latest job of one kind, which may have been started before the page was. Make it as a component starts. */
export class Job {
  status = $state.raw<JobStatus | null>(null);
  readonly task = new Task();
  #signal: AbortSignal | undefined;

  constructor(
    readonly bench: Bench,
    readonly kind: JobKind,
  ) {
    onMount(() => {
      this.#signal = getAbortSignal();
      void this.#follow();
    });
  }

  get isRunning(): boolean {
    return !!this.status?.is_running;
  }

  /** It played other rules than those in hand. */
  get isOutdated(): boolean {
    return !!this.status && this.status.rules !== this.bench.match.rules?.key;
  }

  async start(job: NewJob): Promise<void> {
    await this.task.run(async () => {
      if (!(await this.bench.save())) throw new Error('a file could not be saved');
      await this.bench.api.startJob(job);
    });
    await this.#follow();
  }

  async cancel(): Promise<void> {
    await this.bench.api.cancelJob(this.kind);
  }

  open(failure: number): Promise<void> {
    return this.task.run(async () => {
      await this.bench.api.openFailure(this.kind, failure);
      await this.bench.showOpened();
    });
  }

  async #follow(): Promise<void> {
    while (!this.#signal?.aborted) {
      // If the studio cannot be asked, the page says so once, at its top.
      this.status = await this.bench.api.job(this.kind).catch(() => null);
      if (!this.isRunning) return;
      await new Promise((done) => setTimeout(done, POLL_MS));
    }
  }
}
