import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveBuild } from './dist.js';

export const BINARY = resolve(
  import.meta.dirname,
  '../../..',
  process.env.RONDEL ?? '../target/debug/rondel',
);

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * The real binary on a loopback port and a database of its own. If RONDEL_WEB_DIST names a build of
 * the page, that is served instead of the embedded one, unless `embedded` is set. `program` names
 * another executable in the same folder, such as an example's. `flags` are given to every start.
 */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), 'rondel-'));
  #binary;
  #child;
  #build;
  #front;
  #flags;

  constructor({ embedded = false, program, flags = [] } = {}) {
    this.#flags = flags;
    this.#binary = program ? join(dirname(BINARY), program) : BINARY;
    this.#build = embedded ? undefined : process.env.RONDEL_WEB_DIST;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  get database() {
    return join(this.#folder, 'db');
  }

  /** After `kill`, it comes back on the same port and database. `extras` are flags of `serve`. */
  async start(extras = []) {
    if (!existsSync(this.#binary))
      throw new Error(`no ${this.#binary}: run cargo build --workspace, or set RONDEL`);
    this.port ??= await freePort();
    if (this.#build && !existsSync(join(this.#build, 'index.html')))
      throw new Error(`no page in ${this.#build}: run npm run build, or unset RONDEL_WEB_DIST`);
    const port = this.#build ? await freePort() : this.port;
    const flags = [
      '--listen',
      `127.0.0.1:${port}`,
      '--database',
      this.database,
      ...this.#flags,
      ...extras,
    ];
    this.#child = spawn(this.#binary, ['serve', ...flags], { stdio: ['ignore', 'ignore', 'pipe'] });
    let said = '';
    this.#child.stderr.on('data', (chunk) => (said += chunk));
    for (let tries = 0; tries < 1800 && this.#child.exitCode === null; tries++) {
      const health = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null);
      if (health?.ok) {
        if (this.#build) this.#front = await serveBuild(this.#build, port, this.port);
        return this;
      }
      await sleep(50);
    }
    throw new Error(`the server did not start:\n${said}`);
  }

  async kill() {
    this.#front?.close();
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  admin(...task) {
    execFileSync(this.#binary, ['admin', ...task, '--database', this.database]);
  }

  /** A POST if there is a body. */
  async api(path, body, player) {
    const response = await fetch(`${this.url}api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        'Content-Type': 'application/json',
        ...(player && { Authorization: `Bearer ${player.token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}
