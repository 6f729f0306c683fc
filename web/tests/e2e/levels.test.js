import { expect, test } from 'vitest';
import { accessible, PHONE, press, sees, useSite } from './harness/index.js';
import { arrival, unfoldForm } from './harness/people.js';

const { server, visit } = useSite();

test('a level is chosen for all the bots, and one seat can differ', async () => {
  const page = await visit('', { viewport: PHONE });
  expect(await page.getByLabel('Medium', { exact: true }).isChecked()).toBe(true);
  await page.getByLabel('Easy', { exact: true }).check();
  await unfoldForm(page);
  const seat = page.getByRole('combobox', { name: 'Seat 2' });
  expect((await seat.getByRole('option').allTextContents()).slice(3, 6)).toEqual([
    'Bot: Beginner (easy)',
    'Bot: Steady (medium)',
    'Bot: Strong (hard)',
  ]);
  await seat.selectOption('bot:strong');
  expect(await page.getByLabel('Easy', { exact: true }).isChecked()).toBe(false);
  await accessible(page);
  await press(page, 'Play Tycoon against bots');
  const { seats } = await arrival(server, page);
  expect(seats.slice(1).map((it) => it.bot)).toEqual(['strong', 'beginner', 'beginner']);
});

test('a bot says why it rejects an offer', async () => {
  const player = await server.api('players', { name: 'Ann' });
  const practice = { position: { deeds: [{ square: 5, owner: 1 }] } };
  const terms = { game: 'tycoon', seats: ['me', 'bot:steady'], practice, bot_pace_ms: 0 };
  const { id } = await server.api('matches', terms, player);
  const page = await visit(`m/${id}`, { player, viewport: PHONE });
  await sees(page, 'Roll the dice');
  const { ask } = await server.api(`matches/${id}/frame?seat=0`, undefined, player);
  const command = { type: 'offer', to: 1, give: { cash: 50 }, take: { squares: [5] } };
  await server.api(`matches/${id}/commands`, { seat: 0, ask: ask.id, command }, player);
  await sees(page.getByRole('region', { name: 'News' }), 'That is too little');
});
