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
