import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { userPath } from '../command.js';
import type { PeerName } from '../peers.js';
import { Child, type Listening, freePort } from './process.js';

// From this file's place in dist/.
const RELEASE = fileURLToPath(new URL('../../../../../target/release/rondel', import.meta.url));

/** The variable that names a peer's binary. */
export const variableOf = (peer: PeerName) =>
  peer === 'rondel-baseline' ? 'RONDEL_BASELINE' : 'RONDEL';

export const binaryOf = (peer: PeerName) => userPath(process.env[variableOf(peer)] || RELEASE);

/** Starts Rondel on PostgreSQL if given its port, or else on SQLite in `folder`. */
export async function startRondel(
  binary: string,
  folder: string,
  postgresPort?: number,
  core?: number,
): Promise<Listening> {
  const port = await freePort();
  const database = postgresPort
    ? `postgres://bench@127.0.0.1:${postgresPort}/postgres`
    : join(folder, 'rondel.db');
  const args = [
    'serve',
    '--listen',
    `127.0.0.1:${port}`,
    '--database',
    database,
    '--no-rate-limits',
  ];
  // The caller's own settings for Rondel would change what is measured.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('RONDEL_')),
  );
  const child = new Child(binary, args, { core, env });
  await child.started(() =>
    fetch(`http://127.0.0.1:${port}/healthz`, { signal: AbortSignal.timeout(1000) }).then(
      (reply) => reply.ok,
      () => false,
    ),
  );
  return { child, port };
}
