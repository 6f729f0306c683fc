import { messageOf } from '../api';

/** The state of a button that asks something of the studio. */
export class Task {
  busy = $state(false);
  problem = $state<string | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = sentence(messageOf(error));
    } finally {
      this.busy = false;
    }
  }

  /** The handler for a form that does `work`. */
  submits(work: () => Promise<unknown>): (submit: SubmitEvent) => void {
    return (submit) => {
      submit.preventDefault();
      void this.run(work);
    };
  }
}

/** The studio's messages begin in lower case. One that begins with a file's name stays so. */
export const sentence = (message: string): string =>
  message.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase());

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
