import { Refusal, retryAfter } from '../net/refusal';
import { en } from './en';
import type { Params } from './en-refusals';
import { localise } from './language';
import { zh } from './zh';

export const text = localise({ en, zh });

const byKey = new Map<unknown, (params: Params) => string>(Object.entries(text.refusals.keys));

/** Says what went wrong with a request: by its key, else its code, else in the server's words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return text.unreachable;
  const { key, params = {}, code, message } = error.reason;
  const wait = retryAfter(error.reason);
  const general = wait ? text.tooFast(wait) : text.refusals.codes[code];
  return byKey.get(key)?.(params) ?? general ?? text.refused(message);
}
