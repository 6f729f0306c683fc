// Rondel's HTTP API and WebSocket protocol.
import { COLUMNS, type Position, emptyBoard } from '../four.js';
import { post } from './http.js';
import { type OpenMatch, Player } from './player.js';
import { askId, frameSeq } from './rondel-bytes.js';

const SETTINGS = {
  game: 'four',
  seats: ['me', 'open'],
  clock: { ask_seconds: 300, bank_seconds: 0 },
};

interface Frame {
  seq: number;
  status: string;
  view: { columns: number[][] };
  result: { ranks: number[] } | null;
}

class RondelPlayer extends Player {
  private latest: Buffer = Buffer.alloc(0);
  private seq?: number;

  constructor(
    port: number,
    private match: string,
    private seat: number,
    private token: string,
    private onClose: () => void,
  ) {
    super(port, '/api/ws');
  }

  drop(column: number) {
    const place = `"match":"${this.match}","seat":${this.seat},"ask":${askId(this.latest)}`;
    this.socket.send(`{"type":"act",${place},"command":{"type":"drop","column":${column}}}`);
  }

  view(): Position {
    const { seq, status, view, result }: Frame = JSON.parse(this.latest.toString());
    const board = emptyBoard();
    view.columns.forEach((discs, column) => {
      discs.forEach((owner, row) => (board[row * COLUMNS + column] = owner + 1));
    });
    const winner = 1 + [1, 0].findIndex((loser) => result?.ranks[loser] === 2);
    return { board, moves: seq, winner, over: status === 'finished' };
  }

  protected override opened() {
    const { token, match, seat } = this;
    this.socket.send(JSON.stringify({ type: 'hello', token }));
    this.socket.send(JSON.stringify({ type: 'watch', match, seat }));
  }

  protected override closed() {
    this.onClose();
  }

  protected receive(data: Buffer) {
    const seq = frameSeq(data);
    if (seq === undefined) return;
    const moved = this.seq !== undefined && seq > this.seq;
    this.latest = data;
    this.seq = seq;
    if (moved) this.onUpdate(data.length);
    else this.markSeated();
  }
}

/** A guest is used again once its socket has closed, as people play more than one match. */
export function rondelClient(port: number): OpenMatch {
  const free: string[] = [];
  const guest = async () =>
    free.pop() ?? (await post<{ token: string }>(port, '/api/players', { name: 'Guest' })).token;
  return async () => {
    const [first, second] = [await guest(), await guest()];
    const { id } = await post<{ id: string }>(port, '/api/matches', SETTINGS, first);
    await post(port, `/api/matches/${id}/join`, {}, second);
    const sit = (seat: number, token: string) =>
      new RondelPlayer(port, id, seat, token, () => free.push(token)).seated;
    return Promise.all([sit(0, first), sit(1, second)]);
  };
}
