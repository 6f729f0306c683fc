// Four in a row on Colyseus, with the state's patch sent at once after each move.
import { type Client, Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CELLS, emptyBoard, landingCell, wins } from '../four.js';
import { ready } from './control.js';

// The default is 50 ms. Null or 0 does not stop the room's timer, but starts one at 60 Hz.
// So the best case is a very long interval.
const PATCH_RATE_MS = 3_600_000;

const State = schema(
  { board: t.array('uint8'), moves: t.uint8(), winner: t.uint8(), over: t.boolean() },
  'State',
);

class FourInARow extends Room<{ state: InstanceType<typeof State> }> {
  maxClients = 2;
  seats: string[] = [];

  onCreate() {
    this.patchRate = PATCH_RATE_MS;
    this.state = new State({ board: emptyBoard(), moves: 0, winner: 0, over: false });
    this.onMessage('drop', (client, column: number) => this.drop(client, column));
  }

  onJoin(client: Client) {
    this.seats.push(client.sessionId);
    // Or the opening changes would ride along with the first move.
    this.broadcastPatch();
  }

  drop(client: Client, column: number) {
    const { state } = this;
    const seat = state.moves % 2;
    const cell = landingCell(state.board, column);
    if (state.over || this.seats[seat] !== client.sessionId || cell < 0)
      return client.send('rejected');
    state.board[cell] = seat + 1;
    state.moves++;
    if (wins(state.board, cell)) state.winner = seat + 1;
    state.over = state.winner !== 0 || state.moves === CELLS;
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('connect4', FourInARow);
await server.listen(0, '127.0.0.1');
ready(transport.server?.address());
