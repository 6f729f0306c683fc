import type { BoardService } from '../editor/interface';
import type * as wire from '../generated/protocol';
import { call } from '../net/api';

const boardPath = (game: string, id: string) =>
  `games/${encodeURIComponent(game)}/boards/${encodeURIComponent(id)}`;

export const boardsApi = {
  source: (game: string, id: string) => call<wire.BoardSource>(`${boardPath(game, id)}/source`),
  save: (token: string, game: string, body: wire.NewBoard) =>
    call<wire.SavedBoard>(`games/${game}/boards`, { token, body }),
  delete: (token: string, game: string, id: string) =>
    call<wire.Done>(`${boardPath(game, id)}/delete`, { token, body: {} }),
};

export const serviceFor = (game: string): BoardService => ({
  judge: (source, document) => call(`games/${game}/board-checks`, { body: { source, document } }),
  try: (source, seats, games) =>
    call(`games/${game}/board-trials`, { body: { source, seats, games } }),
});
