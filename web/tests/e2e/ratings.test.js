import { expect, onTestFinished, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, arrival, enter, LIVE, PASSWORD, unfoldForm } from './harness/people.js';
import { subPathProxy } from './harness/proxy.js';

const { server, visit } = useSite();

const link = (within, name) => within.getByRole('link', { name, exact: true });
const rows = (page) => page.locator('tbody tr');

test('a rated match is set up, joined with a new account, and moves both ratings', async () => {
  const host = await visit('', { player: await account(server, 'Ann') });
  await host.getByLabel('Four in a row').check();
  const rated = host.getByLabel('Rated');
  await sees(host, 'A rated match needs no server bots and a clock.');
  expect(await rated.isDisabled()).toBe(true);
  await host.getByLabel('Seat 2').selectOption('open');
  await rated.check();
  await host.getByLabel('List in the lobby').check();
  await press(host, 'Start the match');
  const { id } = await arrival(server, host);
  await sees(host, 'when one more player joins');
  await button(host, 'Cancel the match').waitFor();
  expect(await button(host, 'Change the game or the clock').count()).toBe(0);

  const other = await visit('', { viewport: PHONE });
  await unfoldForm(other);
  await sees(other, /A rated match needs an account/);
  await other.getByRole('region', { name: 'Open tables' }).getByText('Rated').click();
  await sees(other, 'you need an account to join');
  await fits(other);
  await press(other, 'Create an account');
  await enter(other, 'Bob', PASSWORD, 'Create the account');
  await press(other, 'Join the match');
  await sees(host.locator('[data-part="status"]'), 'Rated');
  await press(host, 'Resign');
  await press(dialog(host), 'Resign');

  const standings = other.getByRole('region', { name: 'Standings' });
  await sees(standings, /\+\d+/);
  const [loss, gain] = (await server.api(`matches/${id}`)).rating_changes;
  const lines = await standings.getByRole('listitem').allInnerTexts();
  expect(lines.map((it) => it.replace(/\s+/g, ' '))).toEqual([
    `1 Bob Rating ${gain.after} +${gain.after - gain.before}`,
    `2 Ann Rating ${loss.after} −${loss.before - loss.after}`,
  ]);
  await fits(other);

  await link(standings, 'Ann').click();
  await sees(rows(other), `${loss.after}?`);
  await sees(
    other.getByRole('region', { name: 'Past matches' }),
    `Lost −${loss.before - loss.after}`,
  );
  await fits(other);

  await link(other, 'Leaderboards').click();
  await other.getByRole('table', { name: 'Four in a Row leaderboard' }).waitFor();
});

test('under a sub-path, the leaderboard marks bots and leads to profiles', async () => {
  const [owner, rival] = await Promise.all(
    ['Cal', 'W'.repeat(40)].map((it) => account(server, it)),
  );
  const bot = await server.api('players/me/bots', { name: 'Tin' }, owner);
  const terms = { game: 'tycoon', seats: ['me', 'open'], clock: LIVE, rated: true };
  const { id } = await server.api('matches', terms, rival);
  await server.api(`matches/${id}/join`, {}, bot);
  await server.api(`matches/${id}/resign`, { seat: 0 }, rival);

  const proxy = await subPathProxy(server.port);
  onTestFinished(proxy.close);
  const root = `http://127.0.0.1:${proxy.port}/games/`;
  const page = await visit('', {
    root,
    viewport: PHONE,
    colorScheme: 'dark',
    tolerate: /status of 404/,
  });
  await link(page, 'Leaderboards').click();
  await expect
    .poll(() => rows(page).getByRole('rowheader').allInnerTexts())
    .toEqual([expect.stringMatching(/^1\s+Tin\s+Bot$/), expect.stringMatching(/^2\s+W+$/)]);
  await fits(page);
  await page.getByLabel('Show bots').uncheck();
  await page.reload();
  await expect.poll(() => rows(page).getByRole('link').allInnerTexts()).toEqual([rival.name]);
  await page.getByLabel('Show bots').check();

  await link(page, 'Tin').click();
  await sees(page, 'There is no finished match to show.');
  await link(page, 'Cal').click();
  await sees(page, 'Bots: Tin');
  expect(page.url()).toBe(`${root}p/${owner.id}`);
  await page.goto(`${root}p/${crypto.randomUUID()}`);
  await sees(page, 'There is no such player');
});
