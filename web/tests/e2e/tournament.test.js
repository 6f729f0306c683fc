import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, stored } from './harness/people.js';

const { server, visit } = useSite();

const REFUSED = /status of 4\d\d/;
const MARKUP = '<b>Cy</b>';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const guest = (name) => server.api('players', { name });

/** Four in a row, among new guests with these names. */
async function open(format, names, terms) {
  const [organiser, ...players] = await Promise.all(['Organiser', ...names].map(guest));
  const body = { name: 'Cup', game: 'four', format, ...terms };
  const { id } = await server.api('tournaments', body, organiser);
  for (const player of players) await server.api(`tournaments/${id}/join`, {}, player);
  return { id, organiser, players };
}

/** The table at which `player` has a match to play, once there is one. */
async function tableOf(id, player) {
  async function find() {
    const { standings, tables } = await server.api(`tournaments/${id}`);
    const { entrant } = standings.find((it) => it.player.id === player.id);
    const table = tables.find((it) => it.match && !it.result && it.entrants.includes(entrant));
    return table && { ...table, seat: table.entrants.indexOf(entrant) };
  }
  await expect.poll(find, { timeout: 20_000 }).toBeDefined();
  return find();
}

/** Plays a table out through the API, so that `winner` has the first four in a column. */
async function play(id, winner, loser) {
  const { match, seat } = await tableOf(id, winner);
  const drops = [0, 1, 2, 3].flatMap((nth) => [
    [loser, 1 - seat, 1 + nth + Number(nth === 3)],
    [winner, seat, 0],
  ]);
  for (const [player, at, column] of drops.slice(1 - seat)) {
    const { ask } = await server.api(`matches/${match}/frame?seat=${at}`, undefined, player);
    const command = { type: 'drop', column };
    await server.api(`matches/${match}/commands`, { seat: at, ask: ask.id, command }, player);
  }
}

test('a knockout goes from its creation to its winner, under its organiser', async () => {
  const bob = await account(server, 'Bob');
  const organiser = await visit('', { tolerate: REFUSED });
  await link(organiser, 'Tournaments').click();
  await organiser.getByLabel('Name of the tournament').fill('Friday <i>cup</i>');
  await organiser.getByLabel('Knockout').check();
  await organiser.getByLabel('Four in a row').check();
  await fits(organiser);
  await press(organiser, 'Create the tournament');
  const address = await organiser.getByLabel('Link to the tournament').inputValue();
  const id = address.split('/').at(-1);
  expect(await button(organiser, 'Start the tournament').isDisabled()).toBe(true);

  const phone = await visit(address, { viewport: PHONE });
  await phone.getByLabel('Your name').fill('Ann');
  await press(phone, 'Join the tournament');
  await sees(phone, 'You are in');
  await fits(phone);
  const ann = await stored(phone);

  await press(organiser, 'Add a roster');
  await organiser.getByLabel('Account names').fill('bob\nNobody');
  await press(organiser, 'Add them');
  await sees(dialog(organiser), 'no account or bot has these names: Nobody.');
  await organiser.getByLabel('Account names').fill('bob\n');
  await press(organiser, 'Add them');
  await sees(organiser, 'Invited, and not yet joined');
  const [cy, di] = await Promise.all([MARKUP, 'Di'].map(guest));
  for (const player of [bob, cy, di]) await server.api(`tournaments/${id}/join`, {}, player);
  await press(organiser, 'Add the bot');
  await sees(organiser, '5 entrants');
  await organiser.getByRole('row', { name: 'bot' }).getByRole('button').click();
  await press(dialog(organiser), 'Remove');
  await sees(organiser, '4 entrants');
  await organiser.getByRole('rowheader', { name: MARKUP }).waitFor();

  await press(organiser, 'Start the tournament');
  await link(phone, 'Friday <i>cup</i> · Round 1').waitFor();
  await press(organiser, 'Pause');
  await sees(phone, 'The match is paused.');
  expect(await button(phone, 'Resume').count()).toBe(0);
  await press(organiser, 'Resume');
  await button(organiser, 'Pause').waitFor();

  const { number } = await tableOf(id, ann);
  const restart = async () => {
    await press(organiser, `Restart Table ${number}`);
    await press(dialog(organiser), 'Restart');
  };
  await restart();
  await sees(phone, 'This game was stopped');
  await link(phone, 'Go to your table').click();
  await play(id, di, ann);
  await sees(phone, 'You are out');
  expect(await button(phone, 'Rematch').count()).toBe(0);
  await restart();
  await link(phone, 'Go to your table').click();
  await play(id, ann, di);
  await sees(phone, '1 table is still playing.');
  await fits(phone);
  await fits(organiser);

  await play(id, cy, bob);
  await link(phone, 'Go to your table').click();
  await sees(phone, 'Round 2');
  await play(id, ann, cy);
  await sees(phone, 'You win the tournament');
  await link(phone, 'Back to the tournament').click();
  await sees(phone, 'Your place: 1 of 4.');
  await fits(phone);

  await sees(organiser, 'Ann wins the tournament');
  const final = organiser.getByRole('list', { name: 'Final', exact: true });
  expect(await final.locator('bdi').allTextContents()).toEqual(
    expect.arrayContaining(['Ann', MARKUP]),
  );
  const saved = organiser.waitForEvent('download');
  await link(organiser, 'Standings as CSV').click();
  expect((await readFile(await (await saved).path(), 'utf8')).split('\n')[1]).toContain('Ann');
});

test('an entrant finds it on the front page, withdraws and comes back, until it is cancelled', async () => {
  const { id, organiser, players } = await open('round_robin', ['Ann', 'Bob', 'Cy']);
  await server.api(`tournaments/${id}/start`, {}, organiser);
  const { standings, tables } = await server.api(`tournaments/${id}`);
  const [resting] = tables.find(({ entrants }) => entrants.length === 1).entrants;
  const { player } = standings.find(({ entrant }) => entrant === resting);
  const settings = { viewport: PHONE, locale: 'zh-CN', colorScheme: 'dark' };
  const page = await visit('', { player: players.find((it) => it.id === player.id), ...settings });
  await page.getByRole('region', { name: '你的比赛' }).getByRole('link', { name: 'Cup' }).click();
  await sees(page, '本轮你轮空');
  await press(page, '退赛');
  await press(dialog(page), '退赛');
  await sees(page, '你已退赛');
  await fits(page);
  await press(page, '回到比赛');
  await sees(page, '本轮你轮空');

  const own = await visit(`t/${id}`, { player: organiser });
  await press(own, 'Cancel the tournament');
  await press(dialog(own), 'Cancel the tournament');
  await sees(page, '比赛已取消');
});

test('somebody who is out of a table that plays on is led back, and not called to it', async () => {
  const terms = { game: 'tycoon', table_size: 3 };
  const { id, organiser, players } = await open('swiss', ['Ann', 'Bo', 'Cy'], terms);
  await server.api(`tournaments/${id}/start`, {}, organiser);
  const [player] = players;
  const { match, seat } = await tableOf(id, player);
  await server.api(`matches/${match}/resign`, { seat }, player);
  const page = await visit(`m/${match}`, { player, viewport: PHONE });
  await link(page, 'Back to the tournament').click();
  await sees(page, 'You are out of this game');
  expect(await link(page, 'Go to your table').count()).toBe(0);
});

test('an entrant who watches another table during a bye is called to their own', async () => {
  const { id, organiser, players } = await open('round_robin', ['Ann', 'Bo', 'Cy']);
  const { standings, tables } = await server.api(`tournaments/${id}/start`, {}, organiser);
  const playerOf = (entrant) =>
    players.find((it) => it.id === standings.find((row) => row.entrant === entrant).player.id);
  const player = playerOf(tables.find((it) => it.entrants.length === 1).entrants[0]);
  const pair = tables.find((it) => it.entrants.length === 2).entrants.map(playerOf);
  const { match } = await tableOf(id, pair[0]);
  const page = await visit(`m/${match}`, { player, viewport: PHONE });
  await play(id, ...pair);
  await link(page, 'Go to your table').click();
  await page.waitForURL(`**/m/${(await tableOf(id, player)).match}`);
});

test('a projector shows every entrant and table, in large type and without scrolling', async () => {
  const names = Array.from({ length: 18 }, (_, nth) => `Entrant ${nth + 10}`);
  const { id, organiser } = await open('swiss', names);
  const page = await visit(`t/${id}?view=projector`, { viewport: { width: 1280, height: 720 } });
  async function showsAll(panel) {
    const shown = page.getByRole('region', { name: panel }).locator('bdi');
    await shown.first().waitFor();
    const legible = await shown.evaluateAll((all) =>
      all
        .filter((it) => it.getBoundingClientRect().bottom <= innerHeight)
        .filter((it) => it.scrollWidth <= it.clientWidth)
        .filter((it) => parseFloat(getComputedStyle(it).fontSize) >= 28)
        .map((it) => it.textContent),
    );
    expect(legible.sort()).toEqual(names);
  }
  await page.getByRole('img', { name: /QR/ }).waitFor();
  await showsAll('Entrants');
  await server.api(`tournaments/${id}/start`, {}, organiser);
  await showsAll('Tables');
  await page.keyboard.press('ArrowRight');
  await showsAll('Standings');
  await fits(page);
});

test('the tables of an earlier round lead to their replays, which fit a phone', async () => {
  const terms = { roster: Array(4).fill('bot:random'), bot_pace_ms: 0, rounds: 2 };
  const { id, organiser } = await open('swiss', [], terms);
  await server.api(`tournaments/${id}/start`, {}, organiser);
  const page = await visit(`t/${id}`, { viewport: PHONE });
  await sees(page, 'Final standings');
  await page.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await link(page, 'Replay: Table 1').click();
  await link(page, 'Cup · Round 1').waitFor();
  await page.locator('[data-part=prompt]').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
});

test('a wrong link says so', async () => {
  await sees(await visit('t/nothing', { tolerate: REFUSED }), 'No such tournament');
});
