// Colyseus's matchmaking API and binary protocol.
import { Reflection, decode } from '@colyseus/schema';
import type { Position } from '../four.js';
import { post } from './http.js';
import { type OpenMatch, Player } from './player.js';

const [JOIN_ROOM, ERROR, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 11, 13, 14, 15] as const;

/** In MessagePack, the string `drop`. A column follows it as one byte. */
const DROP = [0xa4, ...Buffer.from('drop')];

interface Seat {
  processId: string;
  roomId: string;
  sessionId: string;
}

class ColyseusPlayer extends Player {
  private handshake: Buffer = Buffer.alloc(0);
  private changes: Buffer[] = [];

  constructor(port: number, { processId, roomId, sessionId }: Seat) {
    super(port, `/${processId}/${roomId}?sessionId=${sessionId}`);
  }

  drop(column: number) {
    this.socket.send(Buffer.from([ROOM_DATA, ...DROP, column]));
  }

  view(): Position {
    const { handshake } = this;
    const cursor = { offset: 1 };
    cursor.offset += 1 + handshake.readUint8(cursor.offset); // The reconnection token.
    cursor.offset += 1 + handshake.readUint8(cursor.offset); // The serializer's id.
    const length = decode.number(handshake, cursor);
    const decoder = Reflection.decode(handshake.subarray(cursor.offset, cursor.offset + length));
    for (const change of this.changes) decoder.decode(change, { offset: 1 });
    return decoder.state.toJSON() as Position;
  }

  protected receive(data: Buffer) {
    switch (data[0]) {
      case ROOM_STATE_PATCH:
        this.changes.push(data);
        return this.onUpdate(data.length);
      case ROOM_STATE:
        this.changes.push(data);
        return this.markSeated();
      case JOIN_ROOM:
        this.handshake = data;
        return this.socket.send(Buffer.of(JOIN_ROOM));
      // The room's only message of its own is a refusal.
      case ROOM_DATA:
      case ERROR:
        throw new Error(`Colyseus refused: ${data.toString('utf8', 2)}`);
    }
  }
}

export function colyseusClient(port: number): OpenMatch {
  const sit = (seat: Seat) => new ColyseusPlayer(port, seat).seated;
  return async () => {
    const seat = await post<Seat>(port, '/matchmake/create/connect4', {});
    const first = await sit(seat);
    return [first, await sit(await post(port, `/matchmake/joinById/${seat.roomId}`, {}))];
  };
}
