import { guest } from './guest.svelte';

export type Way = 'signUp' | 'signIn';

/** The ways into an account. They open over any page, so a place in a match is kept. */
class Door {
  /** The one on show. */
  way = $state<Way | null>(null);
  /** The server makes no new guests, accounts or bots. */
  closed = $state(false);

  /** Whoever is at this screen can only watch, unless they sign in. */
  get barred(): boolean {
    return this.closed && !guest.player;
  }
}

export const door = new Door();
