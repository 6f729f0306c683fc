import { expect, test } from 'vitest';
import {
  accessible,
  button,
  fits,
  log,
  news,
  PHONE,
  press,
  sees,
  useSite,
} from './harness/index.js';

const site = useSite();

const open = (match, seat, settings) =>
  site.visit(`m/${match.id}?view=generic`, { player: match.players[seat], ...settings });

const seatCard = (page, name) =>
  page.getByRole('list', { name: 'By player' }).getByRole('listitem').filter({ hasText: name });

test('four in a row is played to its end, and replayed', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const [ann, bob] = [await open(match, 0, { viewport: PHONE }), await open(match, 1)];
  await sees(bob, 'Waiting for Ann');
  const { ask } = await site.server.api(
    `matches/${match.id}/frame?seat=0`,
    undefined,
    match.players[0],
  );
  const main = ann.locator('[data-main-action]');
  expect(await main.innerText()).toBe(`Column ${ask.default.column}`);
  for (let turn = 0; turn < 3; turn++) {
    await press(ann, 'Drop: column 0');
    await press(bob, 'Drop: column 1');
  }
  await sees(news(ann), 'Bob · Dropped: column 1, row 2.');
  const bottom = ann.getByRole('group', { name: 'Columns' }).getByRole('row').last();
  const cells = await bottom.getByRole('cell').allInnerTexts();
  expect(cells).toEqual(['0', '1', '', '', '', '', '']);
  await fits(ann);
  await press(ann, 'Drop: column 0');
  for (const page of [ann, bob]) await sees(page, 'Ann wins');

  await bob.getByRole('link', { name: 'Replay' }).click();
  await press(bob, 'Next move');
  await sees(log(bob), 'Ann · Dropped: column 0, row 0.');
});

test('a bid is typed into its form, within its range', async () => {
  const match = await site.match(['Ann', 'Bob'], { practice: { position: {}, dice: [1, 2] } });
  const ann = await open(match, 0, { viewport: PHONE, colorScheme: 'dark' });
  await press(ann, 'Roll', 'Decline');
  const amount = ann.getByRole('spinbutton', { name: 'Amount' });
  await amount.fill('1501');
  expect(await amount.evaluate((it) => it.validity.rangeOverflow)).toBe(true);
  await fits(ann);
  await amount.fill('77');
  await press(ann, 'Bid');
  await expect.poll(async () => (await match.view()).auction.high).toBe(77);
  await match.act(1, { type: 'pass' });
  await sees(seatCard(ann, 'Ann').locator('mark'), '1,423');
  expect(await seatCard(ann, 'Bob').locator('mark').count()).toBe(0);
});

test('an offer is composed out of turn, from numbers and subsets', async () => {
  const deeds = [1, 5, 12].map((square, nth) => ({ square, owner: nth ? 2 : 1 }));
  const match = await site.match(['Ann', 'Bob', 'Cy'], { practice: { position: { deeds } } });
  const bob = await open(match, 1, { viewport: PHONE });
  await sees(bob, 'Waiting for Ann');
  expect(await button(bob, 'Mortgage: square 1').isVisible()).toBe(false);
  await bob.getByText('What you may do meanwhile').click();
  await press(bob, 'Offer…');
  await bob.getByRole('radiogroup', { name: 'To' }).getByLabel('2').check();
  await bob.getByRole('spinbutton', { name: 'Give: cash' }).fill('40');
  await bob.getByRole('group', { name: 'Give: squares' }).getByLabel('1').check();
  await bob.getByRole('group', { name: 'Take: squares' }).getByLabel('12').check();
  await fits(bob);
  await press(bob, 'Offer');
  await expect
    .poll(async () => (await match.view()).offers)
    .toMatchObject([{ from: 1, to: 2, give: { cash: 40, squares: [1] }, take: { squares: [12] } }]);
  await bob.getByRole('group', { name: 'Offers' }).waitFor();
  await fits(bob);
});

test('a game that the page has never heard of gets the generic view', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await site.visit('', { player: match.players[0], locale: 'zh-CN' });
  await page.route(`**/api/matches/${match.id}`, async (route) => {
    const summary = await (await route.fetch()).json();
    await route.fulfill({ json: { ...summary, game: 'unheard_of' } });
  });
  const sent = [];
  await page.routeWebSocket(/api\/ws/, (near) => {
    const far = near.connectToServer();
    near.onMessage((it) =>
      JSON.parse(it).type === 'act' ? sent.push(JSON.parse(it)) : far.send(it),
    );
    far.onMessage((raw) => {
      const it = JSON.parse(raw);
      if (it.type === 'frame') {
        it.view = { scores: [7, 9], motto: '<b>Bold</b>', odd: [1, { a: [] }, null, [[2]]] };
        Object.assign(it.ask, { choices: [0, 2, 'pass'], default: 0 });
      }
      near.send(JSON.stringify(it));
    });
  });
  await page.goto(`${site.server.url}m/${match.id}`);
  await sees(page, '轮到你了');
  await sees(page, '<b>Bold</b>');
  expect(
    await page
      .getByRole('list', { name: '各玩家' })
      .getByRole('listitem')
      .filter({ hasText: 'Bob' })
      .innerText(),
  ).toMatch(/得分\s+9/);
  await button(page, '跳过').waitFor();
  await accessible(page);
  await page.locator('[data-main-action]').click();
  await expect.poll(() => sent.map(({ command }) => command)).toEqual([0]);
});
