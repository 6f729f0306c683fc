import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { button, DESKTOP, dialog, fits, press, sees, useSite } from './harness/index.js';
import { account, arrival } from './harness/people.js';

const SMALL = { width: 320, height: 568 };
const NAMES = ['Cribbage', 'Chinese Checkers', 'Nim', 'Whist', 'Mancala', 'Nine Men’s Morris'];

const folder = mkdtempSync(join(tmpdir(), 'rondel-games-'));
const pig = readFileSync(resolve(import.meta.dirname, '../../../examples/lua/pig.lua'), 'utf8');
const save = (id, name) =>
  writeFileSync(join(folder, `${id}.lua`), pig.replace('name = "Pig"', `name = "${name}"`));
NAMES.forEach((name, nth) => save(`game-${nth}`, name));

const drawing = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><circle r="30"/></svg>`;
mkdirSync(join(folder, 'kites/art'), { recursive: true });
writeFileSync(join(folder, 'kites/art/Wide Cover.svg'), drawing(320, 180));
writeFileSync(join(folder, 'kites/art/icon.svg'), drawing(48, 48));
writeFileSync(
  join(folder, 'kites/game.lua'),
  `return {
    name = "Kites", seats = 2, secrets = false,
    tagline = "Fly <b>high</b>.", icon = "art/icon.svg", cover = "art/Wide Cover.svg",
    translations = { zh = { Kites = "风筝", ["Fly <b>high</b>."] = "飞得高高的。" } },
    play = function() ask(1, "fly", { "up" }) return drawn() end,
    view = function() return { parts.text("Sky") } end,
  }`,
);
const { server, visit } = useSite({ flags: ['--games', folder] });
afterAll(() => rmSync(folder, { recursive: true }));

const game = (page, name) => page.getByRole('radio', { name });
const shelf = (page) => page.getByRole('group', { name: 'Game' });
const box = (page, name) => game(page, name).locator('..');

/** The width that its picture has in the file, once it has come. */
const widthOf = (image) => expect.poll(() => image.evaluate((it) => it.naturalWidth));

/** Whether a tap in its middle would reach it, with no scrolling. */
const inReach = (target) =>
  target.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test.for([SMALL, DESKTOP])(
  'with over ten games at $width px, a game, the company and the start are in reach together',
  async (viewport) => {
    const page = await visit('', { viewport });
    await game(page, 'Morris').waitFor();
    const { games } = await server.api('games');
    expect(games.length).toBeGreaterThan(10);
    expect(await shelf(page).getByRole('radio').count()).toBe(games.length);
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

test('a game has its own cover, tagline and icon, and one with none has its initial', async () => {
  const page = await visit('', { colorScheme: 'dark' });
  await game(page, 'Kites').check();
  await widthOf(box(page, 'Kites').locator('img')).toBe(320);
  await sees(box(page, 'Kites'), 'Fly <b>high</b>.');
  expect(await box(page, 'Mancala').locator('img').count()).toBe(0);
  expect(await box(page, 'Mancala').locator('[data-initial="M"]').isVisible()).toBe(true);
  await fits(page);

  await page.getByLabel('With friends').check();
  await press(page, 'Invite friends to Kites');
  await page.getByRole('heading', { name: 'Kites' }).waitFor();
  await widthOf(page.locator('main img').nth(0)).toBe(320);
  await widthOf(page.locator('main img').nth(1)).toBe(48);
  await page.goBack();
  const listed = page.getByRole('region', { name: 'Your matches' }).locator('img');
  await listed.scrollIntoViewIfNeeded();
  await widthOf(listed).toBe(48);
});

test('a small phone shows the tagline of the chosen game, in its language', async () => {
  const page = await visit('', { viewport: SMALL, locale: 'zh-CN' });
  await game(page, '风筝').check();
  await page.getByText('飞得高高的。').filter({ visible: true }).waitFor();
});

test('quick match and the leaderboards have every game on a small phone', async () => {
  const page = await visit('', { viewport: SMALL });
  await press(page, 'Quick match');
  await game(dialog(page), 'Morris').check();
  expect(await inReach(button(page, 'Find a match'))).toBe(true);
  await fits(page);

  await page.goto(`${server.url}leaders/game-5`);
  const current = page.getByRole('link', { name: 'Morris' });
  await expect.poll(() => inReach(current)).toBe(true);
  await fits(page);
});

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
  await sees(page.getByRole('region', { name: 'Your matches' }), 'Whist');
});
