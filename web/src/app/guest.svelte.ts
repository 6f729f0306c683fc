import type { ApiError, Player } from '../generated/protocol';
import { api } from '../net/api';
import { disowns, isRefusal, Refusal } from '../net/refusal';
import { guestName } from './guestNames';
import { isUnset, recall, remember } from './storage';

/** The server's limit, in characters. */
export const LONGEST_NAME = 40;

type Known = Player & { token: string };

/** Why somebody who was at this screen no longer is, against their will. */
interface Loss {
  cause: 'banned' | 'signedOut' | 'forgotten';
  player: Known;
  reason: ApiError;
}

const ignore = () => undefined;

function stored(): Known | null {
  const { id, name, token, account } = (recall('player') ?? {}) as Partial<Known>;
  return id && name && token ? { id, name, token, account } : null;
}

function chosenName(): string {
  const name = recall('name');
  return typeof name === 'string' && name.trim() ? name : guestName();
}

/** Who is at this screen, with an account or without. A guest is made only when one is needed. */
class Guest {
  player = $state.raw(stored());
  /** A guest's outlives a token that the server has forgotten. */
  name = $state(this.player?.name ?? chosenName());
  /** What a name field holds. A guest is renamed to it with their next request. */
  typedName = $state<string>();
  loss = $state.raw<Loss | null>(null);
  #registering: Promise<Known> | null = null;
  /** A browser may clear its storage unasked, and then only the server's cookie knows the player. */
  #mustAskCookie = isUnset('player');

  constructor() {
    // If either fails, it is tried again by the next page.
    if (this.player) api.setCookie(this.player.token).catch(ignore);
    else this.#askCookie().catch(ignore);
    addEventListener('storage', ({ key }) => {
      if (key !== null && key !== 'rondel.player') return;
      const player = stored();
      if (player) this.#become(player);
      else this.#vacate();
    });
  }

  get hasAccount(): boolean {
    return !!this.player?.account;
  }

  /** Stops using `token`, which the server has refused for this reason. */
  lose(token: string, reason: ApiError): void {
    const { player } = this;
    if (player?.token !== token) return;
    const cause = reason.key === 'banned' ? 'banned' : player.account ? 'signedOut' : 'forgotten';
    this.loss = { cause, player, reason };
    this.#vacate();
    // A ban can be lifted, and a guest has no other way back to their matches.
    if (cause !== 'banned') remember('player', null);
  }

  /** Forgets whoever is here, at their own wish. */
  leave(): void {
    const token = (this.player ?? this.loss?.player)?.token;
    if (token) api.clearCookie(token).catch(ignore);
    this.loss = null;
    this.#vacate();
    remember('player', null);
  }

  /** The token is ended at the server first, so that no copy of it is left working. */
  async signOut(): Promise<void> {
    try {
      if (this.player) await api.signOut(this.player.token);
    } catch (error) {
      if (!(error instanceof Refusal && disowns(error.reason))) throw error;
    }
    this.leave();
  }

  /** Runs `call` with a token. A guest whom the server no longer knows is made anew, once. */
  async signed<T>(call: (token: string) => Promise<T>): Promise<T> {
    const typed = this.typedName?.trim();
    if (typed && typed !== this.name && !this.hasAccount) await this.rename(typed);
    return this.#withToken(call);
  }

  async #withToken<T>(call: (token: string) => Promise<T>): Promise<T> {
    if (this.loss?.cause === 'banned') throw new Refusal(this.loss.reason);
    const { token, account } = this.player ?? (await this.#register());
    try {
      return await this.using(token, call);
    } catch (error) {
      if (account || !isRefusal(error, 'unauthorized')) throw error;
      return call((await this.#register()).token);
    }
  }

  /** Runs `call` as the holder of `token` and nobody else, and notices if it is refused. */
  async using<T>(token: string, call: (token: string) => Promise<T>): Promise<T> {
    try {
      return await call(token);
    } catch (error) {
      if (error instanceof Refusal && disowns(error.reason)) this.lose(token, error.reason);
      throw error;
    }
  }

  /** Learns what another device has done to this player. */
  async refresh(): Promise<void> {
    const token = this.player?.token;
    if (!token) return;
    const player = await this.using(token, api.me);
    if (this.player?.token === token) this.keep({ ...player, token });
  }

  /** Somebody who is not yet a guest is renamed on this device alone. */
  async rename(name: string): Promise<void> {
    if (!this.player) this.name = name;
    else
      await this.#withToken(async (token) =>
        this.keep({ ...(await api.rename(token, { name })), token }),
      );
    this.typedName = undefined;
    if (!this.hasAccount) remember('name', this.name);
  }

  /** A visitor's name is their own affair, and so changes at once. */
  typeName(name: string): void {
    this.typedName = name;
    if (this.player || !name.trim()) return;
    this.name = name.trim();
    remember('name', this.name);
  }

  /** Makes this the browser's player, in all its tabs. */
  keep({ token, ...rest }: Player): Known {
    if (!token) throw new Error('a player who is kept has a token');
    const player = { ...rest, token };
    if (token !== this.player?.token) api.setCookie(token).catch(ignore);
    this.#become(player);
    remember('player', player);
    return player;
  }

  async #askCookie(): Promise<void> {
    if (!this.#mustAskCookie) return;
    const { player } = await api.readCookie();
    // Somebody may have signed in meanwhile, here or in another tab.
    if (!this.#mustAskCookie || !isUnset('player')) return;
    this.#mustAskCookie = false;
    if (player) this.keep(player);
    else remember('player', null);
  }

  /** Callers at the same moment share one guest. A new one would take an earlier one's cookie. */
  #register(): Promise<Known> {
    const create = async () => this.keep(await api.newPlayer({ name: this.name }));
    this.#registering ??= this.#askCookie()
      .then(() => this.player ?? create())
      .finally(() => (this.#registering = null));
    return this.#registering;
  }

  #become(player: Known): void {
    this.#mustAskCookie = false;
    this.player = player;
    this.name = player.name;
    this.loss = null;
  }

  /** The next guest at this screen must not go by an account's name. */
  #vacate(): void {
    if (this.hasAccount) [this.name, this.typedName] = [guestName(), undefined];
    this.player = null;
  }
}

export const guest = new Guest();
