// Plays matches with seeded random legal moves and no time to think.
import assert from 'node:assert/strict';
import { type Match, closeMatch } from '../clients/player.js';
import { CELLS, COLUMNS, type Position, emptyBoard, landingCell, wins } from '../four.js';

const MAX_MATCHES = 100_000;
const CHECK_EVERY = 100;

type NextMatch = () => Promise<Match> | Match | undefined;

/**
 * Keeps `slots` matches going until it is stopped or `next` has no more. One match in 100,
 * starting with the first, is checked against the server's own final board and result.
 */
export class Load {
  /** For each move, the milliseconds from sending it until both players had the update. */
  readonly latencies: number[] = [];
  bytes = 0;
  finished = 0;
  /** Resolves when the matches run out, and rejects at the first failure before `stop`. */
  readonly done: Promise<unknown>;
  private started = 0;
  private stopped = false;
  private readonly live = new Set<Match>();

  constructor(
    slots: number,
    private next: NextMatch,
    private release = closeMatch,
  ) {
    const slot = () =>
      this.fillSlot().catch((error) => {
        if (this.stopped) return;
        this.stop();
        throw error;
      });
    this.done = Promise.all(Array.from({ length: slots }, slot));
  }

  /** Sends no more moves. */
  stop() {
    this.stopped = true;
  }

  /** Closes the matches that `stop` left unfinished. */
  closeUnfinished() {
    this.live.forEach(closeMatch);
  }

  private async fillSlot() {
    while (!this.stopped && this.started < MAX_MATCHES) {
      const seed = this.started++;
      const match = await this.next();
      if (!match) return;
      if (this.stopped) return this.release(match);
      this.live.add(match);
      const expected = await this.play(match, seed);
      if (seed % CHECK_EVERY === 0) assert.deepEqual(match[0].view(), expected);
      this.live.delete(match);
      this.finished++;
      this.release(match);
    }
  }

  private play(match: Match, seed: number): Promise<Position> {
    const board = emptyBoard();
    const randomColumn = columns(seed);
    let moves = 0;
    let cell: number, awaited: number, sentAt: number;
    const move = () => {
      let column;
      do column = randomColumn();
      while ((cell = landingCell(board, column)) < 0);
      const seat = (moves % 2) as 0 | 1;
      board[cell] = seat + 1;
      awaited = match.length;
      sentAt = performance.now();
      match[seat].drop(column, moves);
    };
    return new Promise((resolve, reject) => {
      const onUpdate = (bytes: number) => {
        this.bytes += bytes;
        if (--awaited > 0) return;
        this.latencies.push(performance.now() - sentAt);
        const winner = wins(board, cell) ? (moves % 2) + 1 : 0;
        moves++;
        if (winner || moves === CELLS) resolve({ board, moves, winner, over: true });
        else if (!this.stopped) move();
      };
      for (const player of match) {
        player.onUpdate = onUpdate;
        player.onFailure(reject);
      }
      move();
    });
  }
}

/** A linear congruential generator, so that every server is dealt the same games. */
function columns(seed: number): () => number {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * COLUMNS);
  };
}
