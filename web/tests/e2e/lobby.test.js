import { expect, test } from 'vitest';
import {
  accessible,
  button,
  dialog,
  PHONE,
  press,
  scrollsSideways,
  sees,
  useSite,
} from './harness/index.js';
import { arrival, stored, unfoldForm } from './harness/people.js';

const { server, visit, match } = useSite();

const region = (page, name) => page.getByRole('region', { name, exact: true });
const rows = (page, name) => region(page, name).getByRole('link');
const poll = (read) => expect.poll(read, { timeout: 20_000 });

test('a first visit makes no guest, and one click starts a game against bots', async () => {
  const page = await visit('', { viewport: PHONE });
  await sees(page, 'No table is open just now.');
  await sees(page, 'No listed match is being played.');
  const name = await page.getByLabel('Your name').inputValue();
  expect(name).toMatch(/^\w+ \w+$/);
  expect(await stored(page)).toBeNull();
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);

  await press(page, 'Play Tycoon against bots');
  const { status, seats, clock } = await arrival(server, page);
  expect([status, clock]).toEqual(['playing', null]);
  expect(seats.map((seat) => (seat.bot ? 'bot' : seat.name))).toEqual([name, 'bot', 'bot', 'bot']);
  await region(page, 'Your move').waitFor();
});

test('two clicks open a room for friends', async () => {
  const page = await visit('');
  await page.getByLabel('With friends').check();
  await press(page, 'Invite friends to Tycoon');
  await sees(page, 'when 3 more players join');
  expect(await page.getByLabel('Invitation link').inputValue()).toBe(page.url());
});

test('a visitor and a guest can each be renamed', async () => {
  const page = await visit('');
  async function rename(name) {
    await page.getByRole('button', { name: 'Playing as' }).click();
    await dialog(page).getByLabel('Your name').fill(name);
    await accessible(page);
    await press(page, 'Save');
    await button(page, `Playing as ${name}`).waitFor();
  }
  await rename('Ann');
  await page.reload();
  expect(await stored(page)).toBeNull();
  await press(page, 'Start the match');
  expect((await arrival(server, page)).seats[0].name).toBe('Ann');

  await page.goBack();
  await rename('<b>Annika');
  expect((await server.api('players/me', undefined, await stored(page))).name).toBe('<b>Annika');
});

test('presets and fields reach the server, at a full table', async () => {
  const page = await visit('', { viewport: PHONE });
  await unfoldForm(page);
  await press(page, ...Array(4).fill('Add a seat'));
  expect(await button(page, 'Add a seat').isDisabled()).toBe(true);
  await page.getByLabel('Quick').check();
  await page.getByLabel('Days per turn').check();
  await page.getByLabel('Time allowed').selectOption('3 days a move');
  await page.getByLabel('Bot pace').selectOption('Brisk');
  await page.getByText('House rules').click();
  await page.getByLabel('Jackpot').check();
  expect(await page.getByLabel('Quick').isChecked()).toBe(false);
  await sees(page, 'at the start, free. From 0 to 3.');
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);

  const cash = page.getByLabel('Starting cash');
  await cash.fill('-5');
  await page.getByText('House rules').click();
  await page.getByText('More choices').click();
  await press(page, 'Play Tycoon against bots');
  expect(await cash.evaluate((it) => it === document.activeElement)).toBe(true);
  await cash.fill('900');
  await press(page, 'Start the match');
  expect(await arrival(server, page)).toMatchObject({
    options: { dealt_deeds: 3, max_rounds: 30, jackpot: true, start_cash: 900, auctions: true },
    clock: { ask_seconds: 259_200, bank_seconds: 0 },
    bot_pace_ms: 200,
    listed: false,
    seats: { length: 8 },
  });
});

test('an unknown game gets a form from its schema', async () => {
  const properties = {
    map: { title: 'Map', enum: ['isles', 'delta'], default: 'isles' },
    size: { title: 'Size', type: 'integer', enum: [9, 19], default: 9 },
    motto: { title: 'Motto', type: 'string', default: '' },
    limit: { title: 'Limit', type: ['integer', 'null'], default: 5 },
  };
  const games = [
    { id: 'sea', name: 'Sea', min_seats: 1, max_seats: 1, bots: [], options: { properties } },
  ];
  const page = await visit('', { tolerate: /status of 40[04]/ });
  await page.route('**/api/games', (route) => route.fulfill({ json: { games } }));
  await page.reload();
  await page.getByText('House rules').click();
  await page.getByLabel('Map').selectOption('delta');
  await page.getByLabel('Size').selectOption('19');
  await page.getByLabel('Motto').fill('Onward');
  await page.getByLabel('Limit').fill('');
  const [request] = await Promise.all([
    page.waitForRequest('**/api/matches'),
    press(page, 'Start the match'),
  ]);
  expect(request.postDataJSON().options).toEqual({
    map: 'delta',
    size: 19,
    motto: 'Onward',
    limit: null,
  });
  // The server has no such game, and its refusal leaves the form as it was.
  await page.getByRole('alert').waitFor();
  expect(await page.getByLabel('Motto').inputValue()).toBe('Onward');
});

test('people on one screen have their own names', async () => {
  const page = await visit('');
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('Four in a Row').check();
  await page.getByLabel('Seat 2', { exact: true }).selectOption('Someone beside me');
  await page.getByLabel('Name for seat 2').pressSequentially('Bo Bo');
  await press(page, 'Start the match');
  const { seats, creator } = await arrival(server, page);
  expect(seats).toMatchObject([
    { name: 'Ann', player: creator },
    { name: 'Bo Bo', player: creator },
  ]);
});

test('my matches are marked and put first when it is my turn', async () => {
  const older = await match(['Ann', 'Bob'], { game: 'four' });
  const player = older.players[1];
  await server.api('matches', { game: 'tycoon', seats: ['me', 'open'] }, player);
  const bob = await visit('', { player });
  const mine = () => rows(bob, 'Your matches').allInnerTexts();
  await poll(mine).toEqual([
    expect.stringContaining('Waiting for players'),
    expect.stringContaining('In play'),
  ]);

  await older.act(0, { type: 'drop', column: 0 });
  await poll(mine).toEqual([
    expect.stringContaining('Your turn'),
    expect.stringContaining('Waiting for players'),
  ]);
  expect(await bob.title()).toContain('Your turn');
  await accessible(bob);
  await rows(bob, 'Your matches').first().click();
  expect((await arrival(server, bob)).id).toBe(older.id);
});

test('my turns say how much time is left, with the least first', async () => {
  const player = await server.api('players', { name: 'Ann' });
  for (const clock of [{ ask_seconds: 3600, bank_seconds: 5400 }, { ask_seconds: 90_000 }, null])
    await server.api('matches', { game: 'four', seats: ['me', 'bot:random'], clock }, player);
  const page = await visit('', { player, viewport: PHONE });
  await poll(() => rows(page, 'Your matches').allInnerTexts()).toEqual(
    [/2 h (29|30) min left/, /1 d( 1 h)? left/, /Untimed/].map((it) => expect.stringMatching(it)),
  );
  await press(page, 'Your turn in 3 matches');
  expect(await page.locator(':focus').innerText()).toContain('2 h');
});

test('a listed table appears in the lobby, is joined from there, and can then be watched', async () => {
  const [ann, bob, eve] = await Promise.all([visit(''), visit('', { viewport: PHONE }), visit('')]);
  await sees(bob, 'No table is open just now.');
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by link');
  await ann.getByLabel('List in the lobby').check();
  await press(ann, 'Start the match');

  const table = rows(bob, 'Open tables');
  expect(await table.innerText()).toMatch(
    /1 seat free\s+Ann, .*\s+Port Rondel · Classic · 1 min a move/,
  );
  await accessible(bob);
  expect(await scrollsSideways(bob)).toBe(false);
  await press(bob, 'Open tables');
  await bob.keyboard.press('Enter');
  await press(bob, 'Join the match');

  await rows(eve, 'Matches to watch').click();
  expect(await arrival(server, eve)).toMatchObject({
    id: (await arrival(server, ann)).id,
    status: 'playing',
  });
});

test('the lobby pages back to its oldest table', async () => {
  const body = { game: 'four', seats: ['me', 'open'], listed: true };
  for (let nth = 1; nth <= 52; nth++) {
    await server.api('matches', body, await server.api('players', { name: `Host ${nth}` }));
  }
  const page = await visit('');
  const tables = rows(page, 'Open tables');
  await poll(() => tables.count()).toBe(5);
  await press(page, 'Show more', 'Show more');
  await poll(() => tables.count()).toBe(52);
  expect(await tables.last().innerText()).toMatch(/Host 1\b/);
  expect(await button(page, 'Show more').count()).toBe(0);
});

test('the front page says when the server is out of reach, and recovers by itself', async () => {
  const page = await visit('', { tolerate: /Failed to load resource/ });
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await sees(page, 'The server cannot be reached.');
  await accessible(page);
  await page.unroute('**/api/**');
  await button(page, 'Start the match').waitFor();

  await page.context().setOffline(true);
  await sees(page, 'Connection lost');
  await page.context().setOffline(false);
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
});
