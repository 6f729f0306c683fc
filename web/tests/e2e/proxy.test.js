import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Deployment, PROXY } from './harness/deployment.js';
import { sees, useSiteOn } from './harness/index.js';

const GATEWAY = '127.0.0.4';
const proxyEnv = { PROXY_ADDRESS: '127.0.0.1', PROXY_GATEWAY: GATEWAY };
const { server, match } = useSiteOn(new Deployment({ tls: false, path: '/', proxyEnv }));

test('at the root and without TLS, a page follows a match and metrics stay private', async () => {
  const table = await match(['Ann', 'Bob'], { game: 'four' });
  const bob = await table.open(1);
  await sees(bob, 'Waiting for Ann');
  await table.act(0, { type: 'drop', column: 3 });
  await sees(bob, 'Ann drops a disc in column 4.');
  expect((await server.send('/metrics')).status).toBe(404);
});

test('a path is not cut short at a line break, and a dot in the prefix is a dot', async () => {
  const under = new Deployment({ tls: false, path: '/v1.0/' });
  onTestFinished(() => under.remove());
  await under.start();
  for (const [site, root] of [
    [server, '/'],
    [under, '/v1.0/'],
  ]) {
    for (const path of [
      'metrics%0A',
      'metrics%0Amore',
      'healthz%0A',
      '%6Detrics',
      'x/../metrics',
    ]) {
      const { text } = await site.send(root + path);
      expect([path, text]).not.toEqual([path, expect.stringMatching(/rondel_|^ok/)]);
    }
    expect((await site.send(`${root}healthz`)).text).toMatch(/^ok/);
  }
  expect((await under.send('/v1x0/healthz')).status).toBe(404);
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

    // The machine's own proxy comes from the gateway, and is believed about its last hop.
    const through = (claimed) => Promise.all([1, 2, 3, 4, 5].map(() => signUp(GATEWAY, claimed)));
    expect(await through('10.9.9.9, 127.0.0.2')).toContain(429);
    expect(await through('127.0.0.2, 10.9.9.9')).toEqual([201, 201, 201, 201, 201]);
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
