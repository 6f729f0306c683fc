// What the shell tells of at any table, and keeps in sight.

import { expect, test } from 'vitest';
import { EXAMPLES } from './harness/catalogue.js';
import { button, dialog, fits, log, news, press, sees, useSite } from './harness/index.js';

const site = useSite({ flags: ['--games', EXAMPLES] });
const PHONE = { viewport: { width: 320, height: 568 } };
const drop = (column) => ({ type: 'drop', column });
const lines = async (within) =>
  (await within.getByRole('listitem').allInnerTexts()).map((it) => it.trim());

test('news starts at my last move, and outlasts a reload', async () => {
  const match = await site.match(['Ann', 'Bea'], { game: 'four' });
  const ann = await match.open(0, PHONE);
  for (const column of [0, 1, 2, 3]) await match.act(column % 2, drop(column));
  const latest = ['Ann drops a disc in column 3.', 'Bea drops a disc in column 4.'];
  await expect.poll(() => lines(news(ann))).toEqual(latest);
  await ann.reload();
  await expect.poll(() => lines(news(ann))).toEqual(latest);
  await press(ann, 'Open the log');
  expect(await lines(log(ann))).toHaveLength(4);
  await fits(ann);
});

test('the moves of a clock and a stand-in are called that, from the first', async () => {
  const clock = { ask_seconds: 1, bank_seconds: 0 };
  const terms = { game: 'four', seats: ['me', 'bot:random'], clock, bot_pace_ms: 0 };
  const ann = await (await site.match(['Ann'], terms)).open(0);
  await ann.getByRole('region', { name: 'Standings' }).waitFor();
  const hers = (await lines(log(ann))).filter((it) => it.includes('Ann')).reverse();
  expect(hers.slice(0, 5).map((it) => it.replace(/\d/, 'N'))).toEqual([
    'Time ran out for Ann, so the clock moved.',
    'Ann drops a disc in column N.by the clock',
    'Time ran out for Ann, so the clock moved.',
    'Ann drops a disc in column N.by the clock',
    'Ann drops a disc in column N.by a stand-in',
  ]);
});

test('a Lua game tells of resignations, of my place when I am out, and why it ended', async () => {
  const match = await site.match(['Ann', 'Bea', 'Cyd'], { game: 'pig' });
  const [ann, cyd] = [await match.open(0, PHONE), await match.open(2, PHONE)];
  await press(cyd, 'More', 'Resign');
  await press(dialog(cyd), 'Resign');
  await sees(news(ann), 'Cyd resigns.');
  await sees(cyd, 'You are out, in place 3 of 3');
  await cyd.getByRole('link', { name: 'Start another match' }).waitFor();
  await fits(cyd);

  await site.server.api(`matches/${match.id}/resign`, { seat: 1 }, match.players[1]);
  const standings = ann.getByRole('region', { name: 'Standings' });
  for (const words of ['Ann wins', 'Bea resigns.', 'Points']) await sees(standings, words);
  expect((await standings.getByRole('heading').boundingBox()).y).toBeGreaterThan(0);
});

test('a sheet shows the turn, the clock and a request for a pause, and Back closes it', async () => {
  const clock = { ask_seconds: 600, bank_seconds: 0 };
  const match = await site.match(['Ann', 'Bea'], { game: 'four', clock });
  const ann = await match.open(0, PHONE);
  await press(ann, 'Rules');
  await sees(dialog(ann), 'Your turn');
  await dialog(ann).getByRole('timer').waitFor();
  await site.server.api(`matches/${match.id}/pause`, { paused: true }, match.players[1]);
  await press(dialog(ann), 'Agree');
  await button(dialog(ann), 'Resume').waitFor();
  await fits(ann);

  await ann.evaluate(() => (history.pushState(null, '', '#on'), history.back()));
  await dialog(ann).waitFor({ state: 'detached' });
});

test("a shown hand is covered again for the bots' turns, and for the next player", async () => {
  const seats = ['me', 'me:Bea', 'bot:random'];
  const match = await site.match(['Ann'], { game: 'market', seats, bot_pace_ms: 60_000 });
  const page = await match.open(0, PHONE);
  const hand = page.getByRole('list', { name: 'Your hand' });
  for (const name of ['Ann', 'Bea']) {
    await button(page, `Show ${name}’s side`).waitFor();
    expect(await hand.count()).toBe(0);
    await fits(page);
    await press(page, `Show ${name}’s side`);
    await hand.getByRole('button').first().click();
  }
  await hand.waitFor({ state: 'detached' });
  expect(await page.locator('main').innerHTML()).not.toContain('You chose');
});

test.for(['pig', 'flip'])('%s has no English in Chinese', async (game) => {
  const match = await site.match(['小安', '小波'], { game, practice: { dice: [4] } });
  const page = await match.open(0, { locale: 'zh-CN' });
  await page.locator('[data-main-action]').click();
  await page.locator('.mine').waitFor();
  await press(page, '规则');
  const shown = await page.locator('body').innerText();
  expect(shown.replace(/Rondel|English/g, '').match(/[a-z]{2,}/gi)).toBeNull();
});
