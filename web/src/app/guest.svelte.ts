import type { Player } from '../generated/protocol';
import { api } from '../net/api';
import { isRefusal } from '../net/refusal';
import { recall, remember } from './storage';

type Known = Player & { token: string };

function stored(): Known | null {
  const it = recall('player') as Partial<Known> | null;
  return it?.id && it.name && it.token ? { id: it.id, name: it.name, token: it.token } : null;
}

/** Who is at this screen. A guest is made only when something needs one. */
class Guest {
  player = $state.raw(stored());
  /** What the name field holds. It outlives a token that the server has forgotten. */
  name = $state(this.player?.name ?? '');

  constructor() {
    addEventListener('storage', () => {
      const player = stored();
      if (player?.token !== this.player?.token) this.player = player;
    });
  }

  /** Drops `token`, which the server has refused. */
  forget(token: string): void {
    if (this.player?.token !== token) return;
    this.player = null;
    remember('player', null);
  }

  /** Runs `call` with a token, and once more as a new guest if the server no longer knows it. */
  async signed<T>(call: (token: string) => Promise<T>): Promise<T> {
    const { token } = this.player ?? (await this.#register());
    try {
      return await call(token);
    } catch (error) {
      if (!isRefusal(error, 'unauthorized')) throw error;
      this.forget(token);
      return call((await this.#register()).token);
    }
  }

  async #register(): Promise<Known> {
    const { token, ...player } = await api.newPlayer({ name: this.name.trim() });
    if (!token) throw new Error('a new player comes with a token');
    this.player = { ...player, token };
    remember('player', this.player);
    return this.player;
  }
}

export const guest = new Guest();
