// A PostgreSQL server of a run's own, with the default durability.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Child, type Listening, freePort } from './process.js';

/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;
const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the programs off the path, in a folder for each version. */
export function postgresProgram(name: string): string {
  const onPath = process.env.PATH?.split(':') ?? [];
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const folders = [...onPath, ...newestFirst.map((version) => join(DEBIAN, version, 'bin'))];
  return join(folders.find((folder) => existsSync(join(folder, 'initdb'))) ?? '', name);
}

export async function startPostgres(folder: string, core?: number): Promise<Listening> {
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const cluster = ['-D', 'pg', '-U', 'bench', '-A', 'trust', '--no-sync', '--lc-messages=C'];
  execFileSync(postgresProgram('initdb'), cluster, { ...options, stdio: 'pipe', timeout: 60_000 });

  const port = await freePort();
  const args = ['-D', 'pg', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  const child = new Child(postgresProgram('postgres'), args, {
    ...options,
    core,
    stopSignal: 'SIGQUIT',
  });
  await child.started(() => child.log.includes('ready to accept'));
  return { child, port };
}
