import type * as wire from '../generated/protocol';
import { call } from '../net/api';

export const people = {
  leaders: (game: string, bots: boolean) =>
    call<wire.Leaderboard>(`games/${encodeURIComponent(game)}/leaderboard?bots=${bots}`),
  profile: (id: string) => call<wire.Profile>(`players/${id}`),
  /** With a token, the unlisted matches that its holder played in are there too. */
  matches: (id: string, before?: number, token?: string) =>
    call<wire.MatchList>(`players/${id}/matches${before ? `?before=${before}` : ''}`, { token }),
};
