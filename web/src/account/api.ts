import type * as wire from '../generated/protocol';
import { call } from '../net/api';

const BOTS = 'players/me/bots';

export const accounts = {
  /** The token's guest becomes the account. */
  signUp: (body: wire.Credentials, token: string) => call<wire.Player>('accounts', { token, body }),
  /** With a guest's token, the account takes over that guest's seats. */
  signIn: (body: wire.Credentials, token?: string) =>
    call<wire.Player>('sessions', { token, body }),
  changePassword: (token: string, body: wire.PasswordChange) =>
    call<wire.Done>('players/me/password', { token, body }),
  delete: (token: string, body: wire.Deletion) =>
    call<wire.Done>('players/me/delete', { token, body }),
  bots: (token: string) => call<wire.OwnedBots>(BOTS, { token }),
  newBot: (token: string, body: wire.NewBot) => call<wire.OwnedBot>(BOTS, { token, body }),
  newBotToken: (token: string, id: string) =>
    call<wire.OwnedBot>(`${BOTS}/${id}/token`, { token, body: {} }),
  revokeBot: (token: string, id: string) =>
    call<wire.OwnedBot>(`${BOTS}/${id}/revoke`, { token, body: {} }),
  deleteBot: (token: string, id: string) =>
    call<wire.Done>(`${BOTS}/${id}/delete`, { token, body: {} }),
};
