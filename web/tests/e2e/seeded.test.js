import { expect, test } from 'vitest';
import { Deployment } from './harness/deployment.js';
import { button, fits, PHONE, press, sees, useSiteOn } from './harness/index.js';
import { arrival } from './harness/people.js';

const { server, visit } = useSiteOn(new Deployment({ tls: false, path: '/games/' }));

async function openMaker(names, settings) {
  const page = await visit('', {
    player: await server.api('players', { name: 'Ann' }),
    ...settings,
  });
  await page.getByRole('radio', { name: names.game }).check();
  await page.getByText(names.maker).click();
  return page;
}

const advances = (page) => page.waitForFunction(() => document.querySelector('progress')?.value);

test('behind a proxy with two nodes, a map is made from a seed, previewed and played on', async () => {
  const page = await openMaker({ game: 'Isle', maker: 'A map from a seed' });
  const seed = page.getByLabel('Seed', { exact: true });
  await seed.fill('1.5');
  await seed.press('Enter');
  await sees(page, 'A seed is a whole number');

  await seed.fill(' ７ ');
  await page.getByLabel('Small').check();
  await press(page, 'Make the map');
  await advances(page);
  expect(await button(page, 'Start the match').isDisabled()).toBe(true);
  await sees(page, 'The map is ready');
  const id = await page.getByLabel('Board', { exact: true }).inputValue();
  const { name } = await server.api(`games/isle/boards/${id}`);
  await page
    .getByRole('img', { name: `A picture of ${name}` })
    .locator('svg')
    .first()
    .waitFor();
  await fits(page);

  await press(page, 'Start the match');
  expect((await arrival(server, page)).board).toMatchObject({ id, name, shipped: false });
});

test('on a phone in Chinese, cancelling or choosing another game stops the work', async () => {
  const settings = { locale: 'zh-CN', viewport: PHONE };
  const page = await openMaker({ game: '仙岛', maker: '用种子生成地图' }, settings);
  const opening = page.waitForEvent('websocket');
  await press(page, '生成地图');
  const socket = await opening;
  const stopped = () =>
    socket.waitForEvent('framesent', ({ payload }) => payload.includes('stop_generating'));
  await advances(page);
  await fits(page);
  await Promise.all([stopped(), press(page, '取消')]);
  expect(await page.getByRole('progressbar').count()).toBe(0);

  await press(page, '生成地图');
  await advances(page);
  await Promise.all([stopped(), page.getByRole('radio', { name: '四子棋' }).check()]);
  expect(await page.locator('form button.main:disabled').count()).toBe(0);
});
