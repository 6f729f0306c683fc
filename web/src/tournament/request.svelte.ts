import { Refusal } from '../net/refusal';
import { Attempt } from '../ui/attempt.svelte';
import { tournaments, type Action, type BodyOf } from './api';
import type { Feed } from './feed.svelte';
import { refusals } from './refusals';

const byKey = new Map<unknown, (params: Record<string, unknown>) => string>(
  Object.entries(refusals),
);

/** The state of a button that asks something about a tournament. */
export class TournamentRequest extends Attempt {
  protected override describe(error: unknown): string {
    const reason = error instanceof Refusal ? error.reason : undefined;
    return byKey.get(reason?.key)?.(reason?.params ?? {}) ?? super.describe(error);
  }

  /** Sends an action and shows its reply at once. Resolves with whether it was carried out. */
  async send<A extends Action>(feed: Feed, action: A, body: BodyOf<A>): Promise<boolean> {
    let done = false;
    await this.run(async () => {
      feed.accept(await tournaments.act(feed.id, action, body));
      done = true;
    });
    return done;
  }
}
