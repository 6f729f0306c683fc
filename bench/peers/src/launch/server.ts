// One peer's server, on fresh storage, for the length of one workload.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bgioClient } from '../clients/bgio.js';
import { colyseusClient } from '../clients/colyseus.js';
import type { OpenMatch } from '../clients/player.js';
import { rondelClient } from '../clients/rondel.js';
import { PEERS, type PeerName } from '../peers.js';
import { within } from '../within.js';
import { collectGarbage, startNode } from './node.js';
import { startPostgres } from './postgres.js';
import type { Listening } from './process.js';
import { binaryOf, startRondel } from './rondel.js';

const CLIENTS = { rondel: rondelClient, colyseus: colyseusClient, bgio: bgioClient };
const WORKLOAD_SECONDS = 150;

export interface Server {
  pid: number;
  postgresPid?: number;
  openMatch: OpenMatch;
  collectGarbage(): Promise<void>;
}

/** Runs `workload` against a new server, then stops the server and deletes its data. */
export async function withServer<Figures>(
  name: PeerName,
  workload: (server: Server) => Promise<Figures>,
  core?: number,
): Promise<Figures> {
  const { program, store } = PEERS[name];
  const folder = mkdtempSync(join(tmpdir(), 'rondel-peer-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', remove);
  let postgres: Listening | undefined;
  let server: Listening | undefined;
  try {
    if (store === 'postgres') postgres = await startPostgres(folder, core);
    server =
      program === 'rondel'
        ? await startRondel(binaryOf(name), folder, postgres?.port, core)
        : await startNode(program, postgres?.port, core);
    const { child, port } = server;
    const figures = workload({
      pid: child.pid,
      postgresPid: postgres?.child.pid,
      openMatch: CLIENTS[program](port),
      collectGarbage: async () => (program === 'rondel' ? undefined : collectGarbage(child)),
    });
    if (await within(WORKLOAD_SECONDS * 1000, figures)) return await figures;
    throw new Error(`the workload did not end in ${WORKLOAD_SECONDS} s`);
  } catch (cause) {
    const log = server?.child.log ? `\nThe server's log ends:\n${server.child.log}` : '';
    throw new Error(`${name}: ${(cause as Error).message}${log}`, { cause });
  } finally {
    await server?.child.stop();
    await postgres?.child.stop();
    process.off('exit', remove);
    remove();
  }
}
