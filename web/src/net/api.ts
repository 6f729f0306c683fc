import { address } from '../app/address';
import type * as wire from '../generated/protocol';
import { isPassing, pauseAfter, Refusal } from './refusal';

const TIMEOUT_MS = 15_000;
const RETRY_MS = 1500;

interface Extras {
  token?: string;
  /** Makes the request a POST. */
  body?: object;
  idempotencyKey?: string;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  /** It ends the request, in place of the usual timeout. */
  signal?: AbortSignal;
}

/** Throws a `Refusal` if Rondel said no, and another error if it was not reached. */
export async function call<T>(
  path: string,
  { token, body, idempotencyKey, keepalive, signal }: Extras = {},
): Promise<T> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', 'application/json');
  if (idempotencyKey) headers.set('Idempotency-Key', idempotencyKey);
  const response = await fetch(address(`api/${path}`), {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
    keepalive,
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply: unknown = await response.json();
  if (response.ok) return reply as T;
  const { error } = reply as Partial<wire.ErrorBody>;
  throw error?.code ? new Refusal(error) : new Error(`HTTP ${response.status}`);
}

export const api = {
  server: () => call<wire.ServerInfo>('server'),
  games: () => call<wire.GameList>('games'),
  game: (id: string) => call<wire.GameInfo>(`games/${encodeURIComponent(id)}`),
  boards: (game: string) => call<wire.BoardList>(`games/${encodeURIComponent(game)}/boards`),
  gameBoard: (game: string, id: string) =>
    call<unknown>(`games/${encodeURIComponent(game)}/boards/${encodeURIComponent(id)}`),
  myBoards: (token: string) => call<wire.SavedBoards>('players/me/boards', { token }),
  optionLimits: (game: string, seats: number, board?: string) =>
    call<wire.OptionLimits>(
      `games/${encodeURIComponent(game)}/limits?seats=${seats}${board ? `&board=${encodeURIComponent(board)}` : ''}`,
    ),
  newPlayer: (body: wire.NewPlayer) => call<wire.Player>('players', { body }),
  me: (token: string) => call<wire.Player>('players/me', { token }),
  signOut: (token: string) => call<wire.Done>('sessions/end', { token, body: {} }),
  setCookie: (token: string) =>
    call<wire.Done>('sessions/remember', { token, body: {}, keepalive: true }),
  clearCookie: (token: string) =>
    call<wire.Done>('sessions/forget', { token, body: {}, keepalive: true }),
  readCookie: () => call<wire.Recalled>('sessions/recall', { body: {} }),
  rename: (token: string, body: wire.NewPlayer) => call<wire.Player>('players/me', { token, body }),
  listed: (status: 'waiting' | 'playing', before?: number) =>
    call<wire.MatchList>(`matches?status=${status}${before ? `&before=${before}` : ''}`),
  myMatches: (token: string, before?: number) =>
    call<wire.MatchList>(`players/me/matches${before ? `?before=${before}` : ''}`, { token }),
  newMatch: (token: string, body: wire.NewMatch, idempotencyKey: string) =>
    call<wire.Summary>('matches', { token, body, idempotencyKey }),
  summary: (id: string) => call<wire.Summary>(`matches/${id}`),
  pinnedGame: (id: string) => call<wire.GameInfo>(`matches/${id}/game`),
  board: (id: string) => call<unknown>(`matches/${id}/board`),
  join: (token: string, id: string, body: wire.JoinBody) =>
    call<wire.Joined>(`matches/${id}/join`, { token, body }),
  cancel: (token: string, id: string) =>
    call<wire.Ack>(`matches/${id}/cancel`, { token, body: {} }),
  changeSeats: (token: string, id: string, body: wire.SeatChange) =>
    call<wire.Ack>(`matches/${id}/seats`, { token, body }),
  changeTerms: (token: string, id: string, body: wire.TermsChange) =>
    call<wire.Ack>(`matches/${id}/terms`, { token, body }),
  decline: (token: string, id: string) =>
    call<wire.Ack>(`matches/${id}/decline`, { token, body: {} }),
  start: (token: string, id: string) => call<wire.Ack>(`matches/${id}/start`, { token, body: {} }),
  leave: (token: string, id: string) => call<wire.Ack>(`matches/${id}/leave`, { token, body: {} }),
  pause: (token: string, id: string, body: wire.PauseBody) =>
    call<wire.Ack>(`matches/${id}/pause`, { token, body }),
  takeback: (token: string, id: string, body: wire.TakebackBody) =>
    call<wire.Ack>(`matches/${id}/takeback`, { token, body }),
  bots: (game: string) => call<wire.BotList>(`bots?game=${encodeURIComponent(game)}`),
  rematch: (token: string, id: string) =>
    call<wire.Summary>(`matches/${id}/rematch`, { token, body: {} }),
  say: (token: string, id: string, body: wire.NewChatLine) =>
    call<wire.ChatLine>(`matches/${id}/chat`, { token, body }),
  /** A spectator's. */
  frame: (id: string) => call<wire.Frame>(`matches/${id}/frame`),
  frames: (id: string, from: number, as?: { token: string; seat: number }) =>
    call<wire.FramePage>(`matches/${id}/frames?from=${from}${as ? `&seat=${as.seat}` : ''}`, as),
  record: (id: string) => call<unknown>(`matches/${id}/record`),
  recordAddress: (id: string) => address(`api/matches/${id}/record`),
};

/** Repeats a read until the server answers or refuses for good, or `signal` is aborted. */
export async function persist<T>(
  read: () => Promise<T>,
  signal: AbortSignal,
  onTrouble?: (error: unknown) => void,
): Promise<T> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await read();
    } catch (error) {
      if (error instanceof Refusal && !isPassing(error.reason)) throw error;
      onTrouble?.(error);
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(error, RETRY_MS)));
    }
  }
}
