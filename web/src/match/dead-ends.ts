import type { ApiError } from '../generated/protocol';
import { text } from '../text';

/** What to say of a match that cannot be shown. `reason` is null if the server gave none. */
export function whyUnseen(reason: ApiError | null): { title: string; body: string } {
  if (reason?.key === 'rules_missing') return text.match.rulesMissing;
  if (reason?.key === 'match_failed') {
    const entry = reason.params?.entry;
    return text.match.failed(typeof entry === 'number' ? entry : null);
  }
  const missing = reason?.code === 'not_found' || reason?.code === 'bad_request';
  return missing ? text.match.missing : text.match.unloaded;
}
