import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, arrival, enter, PASSWORD } from './harness/people.js';

const { server, visit } = useSite();

const REFUSED = /status of 4\d\d/;

test('a sign-in past the rate says how long to wait', async () => {
  const page = await visit('', { tolerate: REFUSED });
  await press(page, 'Sign in');
  const guess = { name: 'Nobody', password: PASSWORD };
  const tries = Array.from({ length: 12 }, () => server.api('sessions', guess));
  await Promise.allSettled(tries);
  const reply = page.waitForResponse(/api\/sessions$/);
  await enter(page, guess.name, guess.password, 'Sign in');
  const wait = await (await reply).headerValue('Retry-After');
  await sees(dialog(page), `Try again in ${wait} s.`);
});

test('a banned player is told at once, and is not made a new guest', async () => {
  const player = await server.api('players', { name: 'Rude' });
  const { id } = await server.api('matches', { game: 'four', seats: ['me', 'open'] }, player);
  const page = await visit(`m/${id}`, { player, viewport: PHONE, tolerate: REFUSED });
  await sees(page, 'Connected');
  server.admin('ban', player.id);
  await sees(page, 'Rude is banned from this server');
  await fits(page);

  await page.goto(server.url);
  await sees(page, 'Rude is banned from this server');
  await press(page, 'Play Tycoon against bots');
  await sees(page, 'This player is banned from this server.');
});

test('with sign-up closed, a visitor can only sign in', async () => {
  await account(server, 'Ann');
  await server.kill();
  await server.start(['--sign-up', 'closed']);
  const page = await visit('', { viewport: PHONE });
  await sees(page, 'This server is not taking new players.');
  expect(await button(page, 'Play Tycoon against bots').count()).toBe(0);
  await fits(page);
  await press(page, 'Sign in');
  await button(dialog(page), 'Sign in').waitFor();
  expect(await button(page, 'Create an account').count()).toBe(0);
  await enter(page, 'Ann', PASSWORD, 'Sign in');
  await press(page, 'Play Tycoon against bots');
  expect((await arrival(server, page)).seats[0].name).toBe('Ann');
});
