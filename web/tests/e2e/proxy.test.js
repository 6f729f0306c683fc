import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Deployment, PROXY } from './harness/deployment.js';
import { sees, useSiteOn } from './harness/index.js';

const { server, match } = useSiteOn(new Deployment({ tls: false, path: '/' }));

test('at the root and without TLS, a page follows a match and metrics stay private', async () => {
  const table = await match(['Ann', 'Bob'], { game: 'four' });
  const bob = await table.open(1);
  await sees(bob, 'Waiting for Ann');
  await table.act(0, { type: 'drop', column: 3 });
  await sees(bob, 'Ann drops a disc in column 4.');
  expect((await server.send('/metrics')).status).toBe(404);
});

// Other systems have only one loopback address.
test.runIf(process.platform === 'linux')(
  'limits count the address that reached the proxy, whatever its own header says',
  async () => {
    // Each node counts for itself.
    await server.nodes[1].stop('SIGTERM');
    onTestFinished(() => server.startNodes());
    async function signUp(from, claimed) {
      const headers = { 'X-Forwarded-For': claimed };
      return (await server.send('/api/players', { body: { name: 'Cy' }, from, headers })).status;
    }
    let status = 201;
    for (let nth = 0; nth < 500 && status === 201; nth++)
      status = await signUp('127.0.0.2', `10.0.${nth >> 8}.${nth & 255}`);
    expect(status).toBe(429);
    for (let nth = 0; nth < 5; nth++) expect(await signUp('127.0.0.3', '127.0.0.2')).toBe(201);
  },
);

test.each([
  [{ RONDEL_PUBLIC_URL: 'example.org/games' }, 'RONDEL_PUBLIC_URL must be an address'],
  [{ RONDEL_PUBLIC_URL: 'https://example.org/my games/' }, 'only letters, digits'],
  [{ RONDEL_PUBLIC_URL: 'https://example.org/\nmore' }, 'RONDEL_PUBLIC_URL must be'],
  [{ PROXY_NODES: '127.0.0.1:1,127.0.0.1:2' }, 'PROXY_NODES must be a list'],
  [{ PROXY_LISTEN: 'any' }, 'PROXY_LISTEN must be a port'],
  [{ PROXY_FOLDER: '' }, 'PROXY_FOLDER must name'],
  [{ PROXY_TLS_FOLDER: '.' }, 'cannot read ./fullchain.pem'],
  [{ PROXY_TLS_FOLDER: '.', RONDEL_PUBLIC_URL: 'http://example.org' }, 'start with https://'],
])('the proxy refuses %j, and says why', (wrong, why) => {
  const cwd = mkdtempSync(join(tmpdir(), 'rondel-proxy-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = {
    PATH: process.env.PATH,
    RONDEL_PUBLIC_URL: 'https://example.org/games/',
    PROXY_NODES: '127.0.0.1:1',
    PROXY_FOLDER: 'nginx',
    ...wrong,
  };
  const { status, stderr } = spawnSync(PROXY, ['-t'], { cwd, env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(why)]);
});
