import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './server.js';

/** PostgreSQL refuses to run as root. */
const OWNER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : undefined;
const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps them off the path. Elsewhere this is empty, and the path is searched. */
function programs() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = versions.map((version) => join(DEBIAN, version, 'bin'));
  return folders.find((folder) => existsSync(join(folder, 'initdb'))) ?? '';
}

/** A PostgreSQL server on loopback, which asks for a password. */
export class Postgres {
  #folder = mkdtempSync(join(tmpdir(), 'rondel-postgres-'));
  password = 'needs: @no/escaping?';

  async start() {
    const port = await freePort();
    this.url = `postgres://rondel@127.0.0.1:${port}/postgres`;
    writeFileSync(join(this.#folder, 'password'), this.password);
    for (const path of OWNER ? [this.#folder, join(this.#folder, 'password')] : [])
      chownSync(path, OWNER.uid, OWNER.gid);
    const access = ['-U', 'rondel', '-A', 'scram-sha-256', '--pwfile=password'];
    await this.#run('initdb', ...access, '-E', 'UTF8', '--locale=C', '--no-sync');
    const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories=`;
    await this.#run('pg_ctl', '-w', '-l', 'log', '-o', settings, 'start');
  }

  async remove() {
    if (existsSync(join(this.#folder, 'data/postmaster.pid')))
      await this.#run('pg_ctl', '-w', '-m', 'immediate', 'stop');
    rmSync(this.#folder, { recursive: true });
  }

  #run(program, ...flags) {
    const settings = { cwd: this.#folder, ...OWNER };
    return promisify(execFile)(join(programs(), program), ['-D', 'data', ...flags], settings);
  }
}
