// boardgame.io's lobby API and Socket.IO protocol, with no long polling first.
import type { Position } from '../four.js';
import { post } from './http.js';
import { type OpenMatch, Player } from './player.js';

const [OPEN, PING, PONG] = ['0', '2', '3'];
const CONNECT = '40/connect4,';
const EVENT = '42/connect4,';
const UPDATE = `${EVENT}["update`;
const SYNC = `${EVENT}["sync`;

interface Seat {
  playerID: string;
  playerCredentials: string;
}

class BgioPlayer extends Player {
  private latest: Buffer = Buffer.alloc(0);

  constructor(
    port: number,
    private match: string,
    private seat: Seat,
  ) {
    super(port, '/socket.io/?EIO=4&transport=websocket');
  }

  drop(column: number, ply: number) {
    const { playerID, playerCredentials: credentials } = this.seat;
    const payload = { type: 'drop', args: [column], playerID, credentials };
    this.emit('update', { type: 'MAKE_MOVE', payload }, ply, this.match, playerID);
  }

  view(): Position {
    const payload = JSON.parse(this.latest.toString('utf8', EVENT.length))[2];
    const { G, ctx } = payload.state ?? payload;
    return { ...G, over: ctx.gameover !== undefined };
  }

  protected receive(data: Buffer) {
    const head = data.toString('latin1', 0, UPDATE.length);
    if (head === UPDATE) {
      this.latest = data;
      this.onUpdate(data.length);
    } else if (head.startsWith(SYNC)) {
      this.latest = data;
      this.markSeated();
    } else if (head === PING) {
      this.socket.send(PONG);
    } else if (head.startsWith(OPEN)) {
      this.socket.send(CONNECT);
    } else if (head.startsWith(CONNECT)) {
      this.emit('sync', this.match, this.seat.playerID, this.seat.playerCredentials, 2);
    }
  }

  private emit(...event: unknown[]) {
    this.socket.send(EVENT + JSON.stringify(event));
  }
}

export function bgioClient(port: number): OpenMatch {
  return async () => {
    const { matchID } = await post<{ matchID: string }>(port, '/games/connect4/create', {
      numPlayers: 2,
    });
    const join = (playerID: string) =>
      post<Seat>(port, `/games/connect4/${matchID}/join`, { playerID, playerName: `p${playerID}` });
    const sit = (seat: Seat) => new BgioPlayer(port, matchID, seat).seated;
    const [first, second] = [await join('0'), await join('1')];
    return Promise.all([sit(first), sit(second)]);
  };
}
