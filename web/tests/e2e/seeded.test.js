import { expect, test } from 'vitest';
import { Deployment } from './harness/deployment.js';
import { SETTLE_MS, tapTwice } from './harness/finger.js';
import { button, fits, PHONE, press, sees, useSiteOn } from './harness/index.js';
import { arrival, unfoldForm } from './harness/people.js';

const { server, visit } = useSiteOn(new Deployment({ tls: false, path: '/games/' }));

async function openMaker(names, settings) {
  const page = await visit('', {
    player: await server.api('players', { name: 'Ann' }),
    ...settings,
  });
  await page.getByRole('radio', { name: names.game }).check();
  if (names.form) await unfoldForm(page, names.form);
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

  const [board, ready] = [
    page.getByLabel('Board', { exact: true }),
    page.getByText('The map is ready'),
  ];
  await page.getByLabel('Large').check();
  expect(await ready.count()).toBe(0);
  await page.getByRole('radio', { name: 'Small' }).check();
  await board.selectOption({ index: 0 });
  expect(await ready.count()).toBe(0);
  await board.selectOption(`${name} (seed 7, small)`);
  await ready.waitFor();

  await page.getByLabel('With friends').check();
  await press(page, 'Start the match');
  expect((await arrival(server, page)).board).toMatchObject({ id, name, shipped: false });
  await sees(page.getByRole('region', { name: 'Terms' }), `${name} (seed 7, small)`);
});

test('on a phone in Chinese, cancelling or choosing another game stops the work', async () => {
  const settings = { locale: 'zh-CN', viewport: PHONE };
  const page = await openMaker(
    { game: '仙岛', form: '更多设置', maker: '用种子生成地图' },
    settings,
  );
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

test('a later tap on “Make the map” neither cancels the work nor begins it again', async () => {
  const page = await visit('', { hasty: true, hasTouch: true });
  const sent = [];
  await page.routeWebSocket(/api\/ws/, (near) =>
    near.onMessage((raw) => {
      const { type } = JSON.parse(raw);
      if (type === 'hello') near.send(JSON.stringify({ type: 'welcome' }));
      else if (type === 'ping') near.send(JSON.stringify({ type: 'pong' }));
      else sent.push(type);
    }),
  );
  await page.reload();
  for (const target of [page.getByRole('radio', { name: 'Isle' }), page.getByText('A map from')]) {
    await target.waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await target.tap();
  }
  await button(page, 'Make the map').scrollIntoViewIfNeeded();
  await tapTwice(page, button(page, 'Make the map'), SETTLE_MS + 300);
  await sees(page, 'Bots are trying maps');
  expect(sent).toEqual(['generate']);
});
