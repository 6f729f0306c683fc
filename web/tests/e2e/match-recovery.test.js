import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { accessible, log, press, sees, useSite } from './harness/index.js';
import { stallingProxy } from './harness/proxy.js';
import { bareTab } from './harness/tab.js';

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
  const ann = await match.open(0);
  const tab = await bareTab(ann.context().browser(), `${proxy.url}m/${match.id}`);
  onTestFinished(tab.close);
  const shown = () => tab.evaluate(() => document.body?.textContent);
  await expect.poll(shown).toMatch(/Waiting for Ann/);
  await sees(ann, '1 watching');
  await tab.evaluate(() => {
    // A minute passes while it is frozen.
    const now = Date.now;
    document.addEventListener('freeze', () => (Date.now = () => now() + 60_000));
    const note = () => (window.ever += document.body.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });

  await tab.send('Page.setWebLifecycleState', { state: 'frozen' });
  proxy.stall();
  await match.act(0, { type: 'drop', column: 3 });
  await site.server.api(`matches/${match.id}/chat`, { text: 'Wake up' }, match.players[0]);
  proxy.mend();
  await tab.send('Page.setWebLifecycleState', { state: 'active' });

  await expect.poll(shown).toMatch(/column 4/);
  await expect.poll(shown).toMatch(/Wake up/);
  expect(await tab.evaluate(() => window.ever)).toMatch(/This page was asleep/);
  expect(await shown()).not.toMatch(/was asleep|Connection lost/);
});

test('the whole log of a long match can be read', async () => {
  const seats = Array(6).fill('bot:steady');
  const options = { max_rounds: 100, start_cash: 100_000 };
  const match = await site.match(['Ann'], { seats, options, bot_pace_ms: 0 });
  const status = async () => (await site.server.api(`matches/${match.id}`)).status;
  await expect.poll(status, { timeout: 90_000, interval: 500 }).toBe('finished');
  const page = await match.open(0);
  const lines = log(page).locator('li');
  await lines.first().waitFor();
  expect(await lines.count()).toBeLessThanOrEqual(150);
  await press(page, 'Show back to the first turn');
  expect(await lines.count()).toBeGreaterThan(2000);
  await lines.last().scrollIntoViewIfNeeded();
  await expect.poll(() => lines.last().innerText()).toMatch('Round 1 begins.');
});

test('a damaged journal is reported by entry, to an open page and to a new one', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  for (const seat of [0, 1, 0]) await match.act(seat, { type: 'drop', column: seat });
  const ann = await match.open(0, { tolerate });
  await sees(ann, 'Waiting for Bob');
  await restartAfter(
    ['entries', 'new_entries']
      .map((it) => `UPDATE ${it} SET fingerprint = 1 WHERE seq = 2 AND match_number = ${NEWEST};`)
      .join(''),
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
