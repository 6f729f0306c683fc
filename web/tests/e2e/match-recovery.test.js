import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { accessible, log, sees, useSite } from './harness/index.js';
import { stallingProxy } from './harness/proxy.js';

const site = useSite();
const RUN_SQL = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
const NEWEST = '(SELECT max(number) FROM matches)';
const tolerate = /WebSocket|status of 503/;

async function restartAfter(sql) {
  await site.server.kill();
  execFileSync('python3', ['-c', RUN_SQL, site.server.database, sql]);
  await site.server.start();
}

test('a frozen tab whose link died meanwhile says that it is behind, and catches up', async () => {
  const proxy = await stallingProxy(site.server.port);
  onTestFinished(proxy.close);
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const bob = await match.open(1, { root: proxy.url, tolerate });
  await sees(bob, 'Waiting for Ann');
  await bob.evaluate(() => {
    // A minute passes while it is frozen.
    const now = Date.now;
    document.addEventListener('freeze', () => (Date.now = () => now() + 60_000));
  });

  const tab = await bob.context().newCDPSession(bob);
  await tab.send('Page.setWebLifecycleState', { state: 'frozen' });
  proxy.stall();
  await match.act(0, { type: 'drop', column: 3 });
  await site.server.api(`matches/${match.id}/chat`, { text: 'Wake up' }, match.players[0]);
  await tab.send('Page.setWebLifecycleState', { state: 'active' });
  await sees(bob, 'This page was asleep.');
  proxy.mend();

  await sees(log(bob), 'column 4');
  await sees(bob.getByRole('region', { name: 'Chat' }), 'Wake up');
  expect(await bob.getByText(/was asleep|Connection lost/).count()).toBe(0);
});

test('a damaged journal is reported by entry, to an open page and to a new one', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  for (const seat of [0, 1, 0]) await match.act(seat, { type: 'drop', column: seat });
  const ann = await match.open(0, { tolerate });
  await sees(ann, 'Waiting for Bob');
  await restartAfter(
    `UPDATE entries SET fingerprint = 1 WHERE seq = 2 AND match_number = ${NEWEST}`,
  );
  await sees(ann, 'an error at entry 2');
  await sees(await match.open(1), 'an error at entry 2');
  await accessible(ann);
});

test('a match whose rules the server lacks says so', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const ann = await match.open(0, { tolerate });
  await sees(ann, 'Your turn');
  await restartAfter(`UPDATE matches SET version = 999 WHERE number = ${NEWEST}`);
  for (const page of [ann, await match.open(1, { tolerate })]) {
    await sees(page, 'This server lacks the match’s rules');
  }
});
