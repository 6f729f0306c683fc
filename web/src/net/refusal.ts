import type { ApiError, Code } from '../generated/protocol';

/** The server's "no", over HTTP or the socket. */
export class Refusal extends Error {
  constructor(readonly reason: ApiError) {
    super(reason.message);
  }
}

export function isRefusal(error: unknown, ...codes: Code[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.reason.code);
}

/** Whether the same request may succeed a little later. */
export function isPassing({ code, key }: ApiError): boolean {
  return code === 'rate_limited' || (code === 'unavailable' && key !== 'rules_missing');
}

/** Whether the token that was sent is of no more use. */
export const disowns = ({ code, key }: ApiError): boolean =>
  code === 'unauthorized' || key === 'banned';

/** The seconds for which the server asks to be left alone, or 0. HTTP's `Retry-After` repeats it. */
export const retryAfter = ({ params }: ApiError): number => Number(params?.retry_after) || 0;

/** How long to wait before trying again: `usualMs`, unless the server asked for more. */
export const pauseAfter = (error: unknown, usualMs: number): number =>
  Math.max(usualMs, error instanceof Refusal ? 1000 * retryAfter(error.reason) : 0);
