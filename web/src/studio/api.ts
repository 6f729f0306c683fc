// The studio's routes. The key is what follows the # in the address that the command printed.

import type { BoardTrial, BoardVerdict, TrialReport } from '../generated/protocol';
import type * as wire from '../generated/studio';

/** The studio's "no", or its silence. */
export class StudioError extends Error {
  constructor(
    message: string,
    /** The studio has stopped, or has been started again with another key. */
    readonly isGone = false,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

const key = location.hash.slice(1);

async function call<Reply>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new StudioError('the studio does not answer; is `rondel studio` still running?', true);
  });
  if (response.ok) return (await response.json()) as Reply;
  const told = (await response.json().catch(() => null)) as { message: string } | null;
  throw new StudioError(told?.message ?? response.statusText, response.status === 401);
}

const query = (fields: Record<string, string>) => `?${new URLSearchParams(fields)}`;

export const api = {
  annotations: (kind: 'games' | 'maps') => call<string>('GET', `annotations/${kind}`),
  /** Waits for a change, if the folder still has the stamp `after`. */
  folder: (after: string, signal?: AbortSignal) =>
    call<wire.Listing>('GET', `folder${query({ after })}`, undefined, signal),
  read: (path: string) => call<wire.FileText | null>('GET', `file${query({ path })}`),
  write: (save: wire.Save) => call<wire.Written>('PUT', 'file', save),
  createGame: (game: wire.NewGame) => call<wire.GameId>('POST', 'games', game),
  createBoard: (board: wire.BoardToMake) => call<wire.GameId>('POST', 'boards', board),
  judgeBoard: (game: string, source: string) =>
    call<BoardVerdict>('POST', `boards/${encodeURIComponent(game)}/check`, { source }),
  tryBoard: (game: string, trial: BoardTrial) =>
    call<TrialReport>('POST', `boards/${encodeURIComponent(game)}/trial`, trial),
  checkScript: (draft: wire.DraftText) => call<wire.DraftVerdict>('POST', 'boards/script', draft),
  openRecord: (file: File) =>
    call<wire.GameId>('POST', `records${query({ title: file.name })}`, file),
  playtest: () => call<wire.PlaytestStatus | null>('GET', 'playtest'),
  startPlaytest: (game: string) => call<wire.PlaytestStatus | null>('POST', 'playtest', { game }),
  stopPlaytest: () => call<null>('DELETE', 'playtest'),
  openPlaytestMatch: (id: string) => call<wire.GameId>('POST', `playtest/${id}`),
};

export function gameApi(id: string) {
  const game = `games/${encodeURIComponent(id)}`;
  return {
    order: (request: wire.MatchRequest) => call<wire.Snapshot>('POST', `${game}/match`, request),
    interrupt: () => call<null>('POST', `${game}/interrupt`),
    checkDraft: (draft: wire.DraftText) => call<wire.DraftVerdict>('POST', `${game}/draft`, draft),
    runTests: () => call<wire.TestResults>('GET', `${game}/tests`),
    keepTest: (test: wire.TestToKeep) => call<wire.KeptTest>('POST', `${game}/tests`, test),
    openTest: (test: wire.TestName) => call<null>('POST', `${game}/tests/open`, test),
    startJob: (job: wire.NewJob) => call<null>('POST', `${game}/jobs`, job),
    job: (kind: wire.JobKind) => call<wire.JobStatus | null>('GET', `${game}/jobs/${kind}`),
    cancelJob: (kind: wire.JobKind) => call<null>('DELETE', `${game}/jobs/${kind}`),
    openFailure: (kind: wire.JobKind, place: number) =>
      call<null>('POST', `${game}/jobs/${kind}/${place}`),
  };
}

export type GameApi = ReturnType<typeof gameApi>;
