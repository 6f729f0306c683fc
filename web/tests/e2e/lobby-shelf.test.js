import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { button, DESKTOP, fits, press, sees, useSite } from './harness/index.js';
import { account, arrival } from './harness/people.js';

const SMALL = { width: 320, height: 568 };
const NAMES = ['Backgammon', 'Chinese Checkers', 'Go', 'Hearts', 'Mancala', 'Nine Men’s Morris'];

const folder = mkdtempSync(join(tmpdir(), 'rondel-games-'));
const pig = readFileSync(resolve(import.meta.dirname, '../../../examples/lua/pig.lua'), 'utf8');
const save = (id, name) =>
  writeFileSync(join(folder, `${id}.lua`), pig.replace('name = "Pig"', `name = "${name}"`));
NAMES.forEach((name, nth) => save(`game-${nth}`, name));
const { server, visit } = useSite({ flags: ['--games', folder] });
afterAll(() => rmSync(folder, { recursive: true }));

const game = (page, name) => page.getByRole('radio', { name });

/** Whether a tap in its middle would reach it, with no scrolling. */
const inReach = (target) =>
  target.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test.for([SMALL, DESKTOP])(
  'with ten games at $width px, a game, the company and the start are in reach together',
  async (viewport) => {
    const page = await visit('', { viewport });
    await game(page, 'Morris').waitFor();
    expect(await page.getByRole('group', { name: 'Game' }).getByRole('radio').count()).toBe(10);
    const steps = (name) => [
      game(page, name),
      page.getByLabel('Against bots'),
      page.getByLabel('With friends'),
      button(page, `Play ${name} against bots`),
    ];
    for (const step of steps('Tycoon')) expect(await inReach(step)).toBe(true);
    await fits(page);

    await game(page, 'Mancala').check();
    for (const step of steps('Mancala')) expect(await inReach(step)).toBe(true);
    await press(page, 'Play Mancala against bots');
    expect(await arrival(server, page)).toMatchObject({ game: 'game-4', status: 'playing' });
    await page.goBack();
    await button(page, 'Play Mancala against bots').waitFor();
  },
);

test('the first button starts what the form says, through changes of game and language', async () => {
  const page = await visit('', { player: await account(server, 'Ann') });
  await page.getByLabel('With friends').check();
  await press(page, 'Remove seat 4');
  await page.getByLabel('Join code').fill('Moss');
  await page.getByLabel('Days per turn').check();
  await page.getByLabel('Rated').check();
  for (const name of ['Four in a Row', 'Isle']) await game(page, name).check();
  await press(page, '中文', '邀请朋友玩仙岛');
  expect(await arrival(server, page)).toMatchObject({
    game: 'isle',
    seats: [{ name: 'Ann' }, { name: null }, { name: null }],
    clock: { ask_seconds: 86_400 },
    needs_code: true,
    rated: true,
  });
});

test('a name that is being typed outlasts a change of language', async () => {
  const page = await visit('');
  await page.getByLabel('Your name').fill('Ann');
  await press(page, '中文');
  expect(await page.getByLabel('你的昵称').inputValue()).toBe('Ann');

  await page.getByRole('button', { name: '当前昵称' }).click();
  await page.getByRole('dialog').getByLabel('你的昵称').fill('Annika');
  await press(page.getByRole('dialog'), 'English');
  await press(page, 'Save');
  await button(page, 'Playing as Annika').waitFor();
});

test('a match is listed under the name that its game had', async () => {
  const player = await server.api('players', { name: 'Ann' });
  await server.api('matches', { game: 'game-3', seats: ['me', 'open'] }, player);
  save('game-3', 'Spades');
  const page = await visit('', { player });
  await game(page, 'Spades').waitFor();
  await sees(page.getByRole('region', { name: 'Your matches' }), 'Hearts');
});
