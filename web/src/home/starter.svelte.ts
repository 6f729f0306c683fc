import { matchPath } from '../app/address';
import { freshKey } from '../app/freshKey';
import { guest } from '../app/guest.svelte';
import { router } from '../app/router.svelte';
import type { NewMatch, Summary } from '../generated/protocol';
import { note } from '../room/notes';
import { Attempt } from '../ui/attempt.svelte';

/** Creates a match and goes to it. A second try at the same request makes no second match. */
export class Starter extends Attempt {
  #last = { request: '', key: '' };

  start<Body extends Pick<NewMatch, 'join_code'>>(
    body: Body,
    send: (token: string, body: Body, idempotencyKey: string) => Promise<Summary>,
  ): Promise<void> {
    return this.run(async () => {
      const request = JSON.stringify(body);
      if (request !== this.#last.request) this.#last = { request, key: freshKey() };
      const { id } = await guest.signed((token) => send(token, body, this.#last.key));
      if (body.join_code) note(id, { code: body.join_code });
      router.go(matchPath(id));
    });
  }
}
