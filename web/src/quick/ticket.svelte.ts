import { freshKey } from '../app/freshKey';
import { guest } from '../app/guest.svelte';
import type { QuickCancel, QuickRequest, QuickStatus } from '../generated/protocol';
import { call } from '../net/api';
import { isPassing, pauseAfter, Refusal } from '../net/refusal';
import { explain } from '../text';

const RETRY_MS = 1500;

type Wish = Omit<QuickRequest, 'ticket' | 'accept_bots'>;

/** How a wait ended: with a match, with the reason for none, or with neither if it was cancelled. */
export type Ending = { match?: string; problem?: string };

/** One wait for a match. Its requests go one at a time, so a cancellation is always the last. */
export class Ticket {
  botsOffered = $state(false);
  /** What the player has asked for that the server has not answered yet. */
  intent = $state<'wait' | 'bots' | 'cancel'>('wait');
  /** Why the server is not answering, while it is tried again. */
  trouble = $state<string | null>(null);

  readonly since = Date.now();
  readonly ending: Promise<Ending>;
  readonly #ticket = freshKey();
  #wake?: () => void;

  constructor(readonly wish: Wish) {
    // Otherwise the ticket could be given a match after its page has gone.
    const withdraw = () => {
      const token = guest.player?.token;
      if (token) this.#send(token, 'cancel').catch(() => undefined);
    };
    addEventListener('pagehide', withdraw);
    this.ending = this.#wait().finally(() => removeEventListener('pagehide', withdraw));
  }

  want(intent: 'bots' | 'cancel'): void {
    this.intent = intent;
    this.#wake?.();
  }

  async #wait(): Promise<Ending> {
    for (;;) {
      const { intent } = this;
      let pause: number;
      try {
        const reply = await guest.signed((token) => this.#send(token, intent));
        if (reply.status !== 'waiting')
          return reply.status === 'matched' ? { match: reply.match } : {};
        [this.botsOffered, this.trouble, pause] = [reply.bots_offered, null, reply.poll_ms];
      } catch (error) {
        // A ticket that is no longer asked after lapses by itself.
        if (intent === 'cancel') return {};
        if (error instanceof Refusal && !isPassing(error.reason))
          return { problem: explain(error) };
        [this.trouble, pause] = [explain(error), pauseAfter(error, RETRY_MS)];
      }
      if (intent === this.intent) await this.#rest(pause);
    }
  }

  #send(token: string, intent: Ticket['intent']): Promise<QuickStatus> {
    const ticket = this.#ticket;
    if (intent === 'cancel')
      return call('quick/cancel', {
        token,
        body: { ticket } satisfies QuickCancel,
        keepalive: true,
      });
    const body: QuickRequest = { ...this.wish, ticket, accept_bots: intent === 'bots' };
    return call('quick', { token, body });
  }

  #rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}
