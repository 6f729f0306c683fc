import type { Delivery } from '../generated/protocol';
import { Refusal } from '../net/refusal';
import { Attempt } from '../ui/attempt.svelte';
import { words } from './text';

const refusals = new Map<unknown, string>(Object.entries(words.refusals));

/** An attempt that knows the refusals of alerts. */
export class AlertsAttempt extends Attempt {
  protected override describe(error: unknown): string {
    return (error instanceof Refusal && refusals.get(error.reason.key)) || super.describe(error);
  }
}

export function whyUndelivered({ status }: Delivery): string {
  if (status == null) return words.unreachable;
  return status === 404 || status === 410 ? words.gone : words.refused(status);
}
