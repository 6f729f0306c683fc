import { address } from '../app/address';
import { guest } from '../app/guest.svelte';
import type * as wire from '../generated/protocol';
import { call } from '../net/api';

/** The server holds a wait for a change for 20 seconds. */
const WAIT_TIMEOUT_MS = 30_000;

interface Bodies {
  join: object;
  withdraw: object;
  start: object;
  cancel: object;
  pause: wire.PauseBody;
  roster: wire.RosterBody;
  remove: wire.RemoveEntrant;
  replay: wire.ReplayTable;
}

export type Action = keyof Bodies;

export type BodyOf<A extends Action> = Bodies[A];

export const tournaments = {
  create: (token: string, body: wire.NewTournament, idempotencyKey: string) =>
    call<wire.Tournament>('tournaments', { token, body, idempotencyKey }),
  read: (id: string) => call<wire.Tournament>(`tournaments/${id}`),
  round: (id: string, round: number) => call<wire.Tournament>(`tournaments/${id}?round=${round}`),
  changed: (id: string, after: number, stop: AbortController) => {
    const timer = setTimeout(() => stop.abort(), WAIT_TIMEOUT_MS);
    return call<wire.Tournament>(`tournaments/${id}?after=${after}`, {
      signal: stop.signal,
    }).finally(() => clearTimeout(timer));
  },
  mine: (token: string, before?: number | null) =>
    call<wire.TournamentList>(`players/me/tournaments${before ? `?before=${before}` : ''}`, {
      token,
    }),
  /** Resolves with the tournament as it then is. */
  async act<A extends Action>(id: string, action: A, body: BodyOf<A>): Promise<wire.Tournament> {
    const reply = await guest.signed((token) =>
      call<wire.Tournament | wire.OwnTournament>(`tournaments/${id}/${action}`, { token, body }),
    );
    return 'standings' in reply ? reply : call(`tournaments/${id}`);
  },
  csvAddress: (id: string, file: 'standings' | 'games') =>
    address(`api/tournaments/${id}/${file}.csv`),
};
