import { root, tournamentPath } from '../app/address';
import { api } from '../net/api';
import { invitationRoot } from '../room/invitation';
import { Reading } from '../ui/reading.svelte';

/** A tournament's address as another device can reach it. Make it while a component starts. */
export class TournamentLink {
  readonly #server = new Reading(() => api.server);

  to(id: string): { url: string; shared: boolean } | undefined {
    const target = this.#server.value && invitationRoot(this.#server.value, root);
    return target && { ...target, url: target.url + tournamentPath(id) };
  }
}
