import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite();

const column = (page, nth) => page.getByRole('button', { name: `Column ${nth},` });

test('a move is taken back only when the other player agrees', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const [ann, bob] = [await match.open(0), await match.open(1, { viewport: PHONE })];
  await column(ann, 3).click();
  await press(ann, 'Take back');
  await sees(bob, 'Ann would like to take a move back.');
  await fits(bob);
  await press(bob, 'Refuse');
  await button(ann, 'Withdraw').waitFor({ state: 'detached' });
  expect((await match.view()).columns[2]).toEqual([0]);

  await press(ann, 'Take back');
  await press(bob, 'Allow');
  await sees(ann, 'Ann takes a move back.');
  expect(await column(ann, 3).getAttribute('aria-label')).toBe('Column 3, empty');

  await column(ann, 4).click();
  await column(bob, 4).click();
  await sees(bob, 'Bob drops a disc in column 4.');
  await press(bob, 'More');
  await press(dialog(bob), 'Take back');
  await press(ann, 'Allow');
  await sees(bob, 'Bob takes a move back.');
  expect((await match.view()).columns[3]).toEqual([0]);
});

test('the host invites a connected bot, which first declines and then sits down', async () => {
  const { server } = site;
  const bot = await server.api('players', { name: 'Tin <b>', bot: true });
  const ann = await server.api('players', { name: 'Ann' });
  const { id } = await server.api('matches', { game: 'four', seats: ['me', 'open'] }, ann);
  // A page lends the bot its socket.
  const home = await site.visit('');
  await home.evaluate(
    (hello) =>
      new Promise((resolve) => {
        const socket = (globalThis.bot = new WebSocket(`ws://${location.host}/api/ws`));
        socket.onopen = () => socket.send(JSON.stringify(hello));
        socket.onmessage = () => resolve();
      }),
    { type: 'hello', token: bot.token, games: ['four'] },
  );

  const page = await site.visit(`m/${id}`, { player: ann, viewport: PHONE });
  await button(page, 'Invite Tin <b>').waitFor();
  await fits(page);
  await press(page, 'Invite Tin <b>');
  await sees(page, 'Seat kept for this player');
  await server.api(`matches/${id}/decline`, {}, bot);
  await sees(page, 'Tin <b> is not coming.');

  await press(page, 'Invite Tin <b>');
  await sees(page, 'Seat kept for this player');
  await server.api(`matches/${id}/join`, {}, bot);
  await column(page, 1).click();
  await sees(page, 'Waiting for Tin <b>');
});
