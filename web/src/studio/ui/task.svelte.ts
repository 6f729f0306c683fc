import { Attempt } from '../../ui/attempt.svelte';
import { messageOf } from '../api';

/** The state of a button that asks something of the studio. */
export class Task extends Attempt {
  protected override describe(error: unknown): string {
    return sentence(messageOf(error));
  }
}

/** The studio's messages begin in lower case. One that begins with a file's name stays so. */
export const sentence = (message: string): string =>
  message.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase());

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
