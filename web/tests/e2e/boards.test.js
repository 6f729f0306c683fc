import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fits, log, PHONE, press, sees, useSiteOn } from './harness/index.js';
import { unfoldForm } from './harness/people.js';
import { BINARY, Server } from './harness/server.js';

const PATIENCE = { timeout: 30_000 };

const folder = mkdtempSync(join(tmpdir(), 'rondel-boards-'));
const server = new Server();
const start = server.start.bind(server);
server.start = () => start(['--boards', folder]);
const site = useSiteOn(server);
afterAll(() => rmSync(folder, { recursive: true }));

const exported = (game) => execFileSync(BINARY, ['board', 'export', game], { encoding: 'utf8' });
const save = (id, text) => writeFileSync(join(folder, `${id}.toml`), text);

/** A ring of streets in threes, with a jail and no cards. */
function town(name, size, street = (nth) => `<i>Lane</i> ${nth}`) {
  const square = (_, nth) => {
    if (nth === 0) return 'name = "Gate"\nkind = "start"';
    if (nth === 4) return 'name = "Lock-up"\nkind = "jail"';
    return `name = "${street(nth)}"\nkind = "street"\ngroup = "${'ABCDEFGH'[Math.floor(nth / 3) % 8]}"
      price = 90\nrent = [2, 10, 30, 90, 160, 250]\nhouse_cost = 50\nmortgage = 45`;
  };
  const head = exported('tycoon')
    .split('[[squares]]')[0]
    .replace('"Port Rondel"', `"${name}"\ndecks = []`)
    .replace('回旋港', '小镇');
  return [head, ...Array.from({ length: size }, square)].join('\n[[squares]]\n');
}

const tiles = (page, name) => page.getByRole('img', { name }).locator('.tile');

test('a board from a file is previewed as it is edited, and played on', async () => {
  const player = await server.api('players', { name: 'Ann' });
  const page = await site.visit('', { player });
  save('hamlet', town('<b>Hamlet', 20));
  await expect.poll(() => tiles(page, 'A picture of Port Rondel').count(), PATIENCE).toBe(40);
  await page.getByLabel('Board', { exact: true }).selectOption('<b>Hamlet (custom)');
  await expect.poll(() => tiles(page, 'Hamlet').count(), PATIENCE).toBe(20);
  await sees(page, 'a built-in board');
  save('hamlet', town('<b>Hamlet', 13));
  await expect.poll(() => tiles(page, 'Hamlet').count(), PATIENCE).toBe(13);
  await fits(page);

  await press(page, 'Start the match');
  const board = page.getByRole('region', { name: 'Board' });
  await sees(board, '<b>Hamlet');
  await sees(board, '<i>Lane</i> 12');
  expect(await board.getByRole('button').count()).toBe(13);
  await fits(page);
});

test('a board that is withdrawn is refused, and not swapped for another', async () => {
  save('gone', town('Gone', 16));
  const player = await server.api('players', { name: 'Ann' });
  const page = await site.visit('', { player, tolerate: /status of 40[04]/ });
  await page.getByLabel('Board', { exact: true }).selectOption('Gone (custom)');
  rmSync(join(folder, 'gone.toml'));
  await page.waitForResponse(
    async (it) => it.url().endsWith('/boards') && !(await it.text()).includes('Gone'),
  );
  await press(page, 'Start the match');
  await sees(page, 'That board is no longer on offer');
});

test('a map with a Chinese name is offered on a phone, in Chinese', async () => {
  const map = exported('isle').replace(
    /^translations = .*/m,
    'translations = { zh-CN = "桃花岛" }',
  );
  save('桃花岛', map);
  const page = await site.visit('', { viewport: PHONE, locale: 'zh-CN', colorScheme: 'dark' });
  await page.getByRole('radio').nth(1).check();
  await unfoldForm(page, '更多设置');
  await page.getByLabel('地图', { exact: true }).selectOption('桃花岛（自制）');
  await page.getByRole('img', { name: '桃花岛（自制）的预览图' }).locator('svg').first().waitFor();
  await fits(page);
});

test('the table copes with the largest board and the longest names', async () => {
  const long = (nth) => `The Honourable Company's Long Wharf ${nth}`;
  save('city', town('The Free and Ancient City of Many Lanes', 64, long));
  const listed = async () => JSON.stringify(await server.api('games/tycoon/boards'));
  await expect.poll(listed, PATIENCE).toContain('Ancient');
  const practice = { position: { players: [{ at: 60 }, {}] }, dice: [1, 2] };
  const match = await site.match(['Ann', 'Bob'], { board: 'city', practice });
  await match.act(0, { type: 'roll' });
  for (const settings of [{}, { viewport: PHONE }]) {
    const page = await match.open(0, settings);
    await sees(page, 'Buy');
    await fits(page);
    if (!settings.viewport) await sees(log(page), long(63));
  }
});
