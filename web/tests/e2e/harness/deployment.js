import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAIN_HOST } from './browser.js';
import { Postgres } from './postgres.js';
import { BINARY, freePort } from './server.js';

export const PROXY = resolve(import.meta.dirname, '../../../../deploy/proxy');

/** A program that is set up by its variables alone, as a container is. */
class Service {
  #command;
  #isReady;
  #child;

  constructor(command, env, isReady) {
    [this.#command, this.env, this.#isReady] = [command, env, isReady];
  }

  get running() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async start() {
    const env = { PATH: process.env.PATH, ...this.env };
    this.#child = spawn(this.#command, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    await once(this.#child, 'spawn');
    let said = '';
    this.#child.stderr.on('data', (chunk) => (said += chunk));
    for (let tries = 0; tries < 1800 && this.running; tries++) {
      if (await this.#isReady().catch(() => false)) return;
      await sleep(50);
    }
    throw new Error(`${this.#command} did not start:\n${said}`);
  }

  freeze() {
    this.#child.kill('SIGSTOP');
  }

  /** Resolves with its exit code. */
  async stop(signal) {
    if (this.running && this.#child.kill(signal)) await once(this.#child, 'exit');
    return this.#child?.exitCode;
  }
}

/** What docker-compose.yml describes, as plain processes: PostgreSQL, two nodes and nginx. */
export class Deployment {
  #folder = mkdtempSync(join(tmpdir(), 'rondel-proxy-'));
  #database = new Postgres();
  #settings;
  #proxy;
  #certificate;
  nodes = [];

  /** `env` is for the nodes, and `proxyEnv` for nginx. */
  constructor({ tls, path, env, proxyEnv }) {
    this.#settings = { tls, path, env, proxyEnv };
  }

  async start() {
    const { tls, path, env, proxyEnv } = this.#settings;
    await this.#database.start();
    this.port = await freePort();
    this.url = `${tls ? 'https' : 'http'}://${PLAIN_HOST}:${this.port}${path}`;
    const addresses = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
    const shared = {
      RONDEL_DATABASE: this.#database.url,
      PGPASSWORD: this.#database.password,
      RONDEL_PUBLIC_URL: this.url,
      RONDEL_TRUSTED_PROXY: '127.0.0.1/32',
      ...env,
    };
    this.nodes = addresses.map((address) => {
      const isReady = async () => (await fetch(`http://${address}/readyz`)).ok;
      return new Service(BINARY, { ...shared, RONDEL_LISTEN: address }, isReady);
    });
    await this.startNodes();

    if (tls) this.#certify();
    const settings = {
      RONDEL_PUBLIC_URL: this.url,
      PROXY_NODES: addresses.join(' '),
      PROXY_LISTEN: `127.0.0.1:${this.port}`,
      PROXY_FOLDER: join(this.#folder, 'nginx'),
      PROXY_TLS_FOLDER: tls ? this.#folder : '',
      ...proxyEnv,
    };
    const isReady = async () => (await this.send(`${path}readyz`)).status === 200;
    this.#proxy = new Service(PROXY, settings, isReady);
    await this.#proxy.start();
  }

  /** Starts those that are not running, together. */
  startNodes() {
    return Promise.all(this.nodes.filter((node) => !node.running).map((node) => node.start()));
  }

  async remove() {
    await this.#proxy?.stop('SIGTERM');
    await Promise.all(this.nodes.map((node) => node.stop('SIGKILL')));
    await this.#database.remove();
    rmSync(this.#folder, { recursive: true });
  }

  /** One request to the proxy, with `path` as it is written. A POST if there is a body. */
  async send(path, { body, player, headers, from, plain = !this.#certificate } = {}) {
    const request = (plain ? http : https).request({
      host: '127.0.0.1',
      port: this.port,
      localAddress: from,
      ca: this.#certificate,
      path,
      method: body ? 'POST' : 'GET',
      headers: {
        Host: new URL(this.url).host,
        'Content-Type': 'application/json',
        ...(player && { Authorization: `Bearer ${player.token}` }),
        ...headers,
      },
    });
    const [reply] = await once(request.end(JSON.stringify(body)), 'response');
    return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
  }

  async api(path, body, player) {
    const reply = await this.send(`${this.#settings.path}api/${path}`, { body, player });
    if (reply.status >= 300) throw new Error(`${path}: ${reply.status} ${reply.text}`);
    return JSON.parse(reply.text);
  }

  #certify() {
    const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem
      -subj /CN=${PLAIN_HOST} -addext subjectAltName=DNS:${PLAIN_HOST}`;
    execFileSync('openssl', request.split(/\s+/), { cwd: this.#folder, stdio: 'pipe' });
    this.#certificate = readFileSync(join(this.#folder, 'fullchain.pem'));
  }
}
