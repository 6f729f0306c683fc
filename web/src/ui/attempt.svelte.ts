import { explain } from '../text';

/** The state of a button that asks something of the server. */
export class Attempt {
  busy = $state(false);
  problem = $state<string | null>(null);

  protected describe(error: unknown): string {
    return explain(error);
  }

  /** The handler for a form that does `work`. */
  submits(work: () => Promise<unknown>): (submit: SubmitEvent) => void {
    return (submit) => {
      submit.preventDefault();
      void this.run(work);
    };
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = this.describe(error);
    } finally {
      this.busy = false;
    }
  }
}
