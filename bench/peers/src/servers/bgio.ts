// Four in a row on boardgame.io: in PostgreSQL if given its port, or else in memory.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { CELLS, type Position, emptyBoard, landingCell, wins } from '../four.js';
import { ready } from './control.js';

// These cannot be imported from an ES module.
const require = createRequire(import.meta.url);
const { Server, Origins } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');

const game: Game<Omit<Position, 'over'>> = {
  name: 'connect4',
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: () => ({ board: emptyBoard(), moves: 0, winner: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column: number) {
      const cell = landingCell(G.board, column);
      if (cell < 0) return INVALID_MOVE;
      const disc = Number(playerID) + 1;
      G.board[cell] = disc;
      G.moves++;
      if (wins(G.board, cell)) G.winner = disc;
    },
  },
  endIf({ G }) {
    if (G.winner) return { winner: String(G.winner - 1) };
    if (G.moves === CELLS) return { draw: true };
  },
};

function postgresStore(port: number) {
  const { PostgresStore } = require('bgio-postgres');
  return new PostgresStore({
    host: '127.0.0.1',
    port,
    username: 'bench',
    database: 'postgres',
    logging: false,
  });
}

const postgresPort = process.argv[2];
const db = postgresPort ? postgresStore(Number(postgresPort)) : undefined;
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });
// `run` has no option for the host and binds every interface, but it hands `port` to `listen` as is.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
ready(appServer.address());
