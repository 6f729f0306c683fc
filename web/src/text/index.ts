import { Refusal } from '../net/refusal';
import { en } from './en';
import { localise } from './language';

export const text = localise({ en, zh: en });

/** Says what went wrong with a request, in the server's own words if the catalogue has none. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return text.unreachable;
  return text.refusals[error.reason.code] ?? text.refused(error.message);
}
