import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, arrival } from './harness/people.js';

const { server, visit } = useSite();

async function seek(game, { rated = false, ...settings } = {}) {
  const page = await visit('', settings);
  await press(page, 'Quick match');
  await dialog(page).getByLabel(game).check();
  if (rated) await dialog(page).getByLabel('Rated').check();
  const queued = page.waitForResponse(/api\/quick$/);
  await press(page, 'Find a match');
  await queued;
  return page;
}

test('two accounts who want the same meet at one rated table', async () => {
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => account(server, name)));
  const first = await seek('Four in a row', { player: ann, rated: true });
  const second = await seek('Four in a row', { player: bob, rated: true });
  const summary = await arrival(server, first);
  expect((await arrival(server, second)).id).toBe(summary.id);
  expect([summary.rated, summary.seats.map((it) => it.name).sort()]).toEqual([
    true,
    ['Ann', 'Bob'],
  ]);
});

test('whoever stops looking is not matched, and whoever waits is offered bots', async () => {
  const gone = await seek('Tycoon');
  await press(gone, 'Stop looking');
  await button(gone, 'Find a match').waitFor();
  await fits(gone);

  const page = await seek('Tycoon', { viewport: PHONE });
  await sees(page, 'Looking for players');
  await sees(page, 'let server bots take the empty seats');
  await fits(page);
  await press(page, 'Play with bots');
  const { seats, status } = await arrival(server, page);
  expect([status, seats.filter((it) => it.bot).length, seats.length]).toEqual(['playing', 1, 2]);
  expect(gone.url()).toBe(server.url);
});

test('whoever leaves the site while waiting is not given a match', async () => {
  const [cy, di] = await Promise.all(['Cy', 'Di'].map((name) => account(server, name)));
  const asked = [];
  const page = await visit('', { player: cy });
  page.on('request', (it) => it.url().endsWith('api/quick') && asked.push(it.postDataJSON()));
  await press(page, 'Quick match');
  await dialog(page).getByLabel('Rated').check();
  await press(page, 'Find a match');
  await expect.poll(() => asked.length, { timeout: 20_000 }).toBeGreaterThan(1);
  await page.goto('about:blank');
  const status = async (player) => (await server.api('quick', asked[0], player)).status;
  await expect.poll(() => status(cy), { timeout: 20_000 }).toBe('cancelled');
  expect(await status(di)).toBe('waiting');
});
