import type { Player } from '../generated/protocol';
import { api } from '../net/api';
import { isRefusal } from '../net/refusal';
import { guestName } from './guestNames';
import { recall, remember } from './storage';

/** The server's limit, in characters. */
export const LONGEST_NAME = 40;

type Known = Player & { token: string };

function stored(): Known | null {
  const it = recall('player') as Partial<Known> | null;
  return it?.id && it.name && it.token ? { id: it.id, name: it.name, token: it.token } : null;
}

function chosenName(): string | null {
  const name = recall('name');
  return typeof name === 'string' ? name : null;
}

/** Who is at this screen. A guest is made only when something needs one. */
class Guest {
  player = $state.raw(stored());
  /** What the name field holds. It outlives a token that the server has forgotten. */
  name = $state(this.player?.name ?? chosenName() ?? guestName());
  #registering: Promise<Known> | null = null;

  constructor() {
    addEventListener('storage', () => {
      const player = stored();
      if (player?.token === this.player?.token && player?.name === this.player?.name) return;
      this.player = player;
      if (player) this.name = player.name;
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

  /** Somebody who is not yet a guest is renamed on this device alone. */
  async rename(name: string): Promise<void> {
    if (this.player) {
      const renamed = await this.signed(async (token) => ({
        ...(await api.rename(token, { name })),
        token,
      }));
      this.#keep(renamed);
    } else this.name = name;
    remember('name', this.name);
  }

  /** Callers at the same moment share one guest. */
  #register(): Promise<Known> {
    this.#registering ??= api
      .newPlayer({ name: this.name.trim() || guestName() })
      .then(({ token, ...player }) => {
        if (!token) throw new Error('a new player comes with a token');
        return this.#keep({ ...player, token });
      })
      .finally(() => (this.#registering = null));
    return this.#registering;
  }

  #keep(player: Known): Known {
    this.player = player;
    this.name = player.name;
    remember('player', player);
    return player;
  }
}

export const guest = new Guest();
