import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Match, closeMatch } from '../src/clients/player.js';
import { type Server, withServer } from '../src/launch/server.js';
import { Load } from '../src/measure/load.js';
import { PEER_NAMES } from '../src/peers.js';

/** The moves in the games of seeds 0 to 4, which are the same on every server. */
const MOVES = 111;

async function play(matches: Match[]): Promise<Load> {
  const waiting = [...matches];
  const load = new Load(
    2,
    () => waiting.pop(),
    () => {},
  );
  await load.done;
  return load;
}

for (const peer of PEER_NAMES) {
  test(`${peer} plays the seeded games to their ends`, () =>
    withServer(peer, async (server) => {
      const matches = await Promise.all(Array.from({ length: 5 }, server.openMatch));
      await server.collectGarbage();
      const load = await play(matches);
      assert.equal(load.finished, 5);
      assert.equal(load.latencies.length, MOVES);
      for (const [first, second] of matches) {
        assert.ok(first.view().over);
        assert.deepEqual(first.view(), second.view());
      }
      matches.forEach(closeMatch);
    }));
}

for (const peer of ['rondel', 'colyseus'] as const) {
  test(`a move that ${peer} refuses fails the run`, async () => {
    const offTheBoard = async (server: Server) => {
      const match = await server.openMatch();
      const drop = match[0].drop.bind(match[0]);
      match[0].drop = (_, ply) => drop(9, ply);
      await play([match]);
    };
    await assert.rejects(withServer(peer, offTheBoard), /refused/);
  });
}

test('a final board that differs fails the run', async () => {
  const misread = async (server: Server) => {
    const match = await server.openMatch();
    const opening = match[0].view();
    match[0].view = () => opening;
    await play([match]);
  };
  await assert.rejects(withServer('rondel', misread), /deep-equal/);
});

test('a server that dies fails the run', async () => {
  const killed = async (server: Server) => {
    const match = await server.openMatch();
    process.kill(server.pid, 'SIGKILL');
    await play([match]);
  };
  await assert.rejects(withServer('rondel', killed), /socket closed|ECONNRESET|EPIPE/);
});
