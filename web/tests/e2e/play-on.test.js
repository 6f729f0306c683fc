import { expect, test, vi } from 'vitest';
import { button, dialog, fits, press, sees, useSite } from './harness/index.js';

const site = useSite();

const NARROW = { viewport: { width: 320, height: 568 } };

test('a visitor plays on from a move of a replay with a friend, and the dice check out', async () => {
  const { server } = site;
  const host = await server.api('players', { name: 'Host' });
  const terms = { game: 'liars_dice', seats: Array(3).fill('bot:steady'), bot_pace_ms: 0 };
  const first = `matches/${(await server.api('matches', terms, host)).id}`;
  await vi.waitUntil(async () => (await server.api(first)).result, { timeout: 30_000 });
  const { id, seq } = await server.api(first);
  const { frames } = await server.api(`${first}/frames?from=${seq - 1}`);
  const { view, waiting } = frames[0];
  const [own] = waiting;
  const other = view.counts.findIndex((count, seat) => count > 0 && seat !== own);

  const page = await site.visit(`m/${id}?at=${seq}`, NARROW);
  await sees(page, `Move ${seq} of ${seq}`);
  expect(await button(page, 'Play on from here').isDisabled()).toBe(true);
  await press(page, 'Previous move');
  await fits(page);
  await press(page, 'Play on from here');
  await sees(dialog(page), 'Already out');
  await page.getByLabel(`Seat ${other + 1}`).selectOption('A friend, by link');
  await fits(page);
  await press(page, 'Start the match');
  await sees(page, `This match starts from move ${seq - 1} of another`);
  expect(await button(page, 'Add an open seat').count()).toBe(0);

  const path = `matches/${new URL(page.url()).pathname.split('/').at(-1)}`;
  const friend = await server.api('players', { name: 'Bob' });
  expect(await server.api(`${path}/join`, {}, friend)).toEqual({ seat: other });
  await sees(page, `From move ${seq - 1}`);
  await sees(page, `Round ${view.round} ·`);
  await server.api(`${path}/resign`, { seat: other }, friend);
  await sees(page, `End of round ${view.round}`);

  // The dice under the cups were thrown with the first match's seed.
  await page.getByRole('link', { name: 'Fair dice', exact: true }).click();
  await sees(page, 'No throw was left to chance');
  await sees(page, 'Dice thrown before its start are not checked here');
});
