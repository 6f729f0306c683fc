import decodeQr from 'jsqr';
import { expect, test } from 'vitest';
import { SETTLE_MS, tapTwice } from './harness/finger.js';
import {
  accessible,
  button,
  dialog,
  fits,
  news,
  PHONE,
  PLAIN_HOST,
  press,
  scrollsSideways,
  sees,
  useSite,
} from './harness/index.js';
import { unfoldForm } from './harness/people.js';

const { server, visit, match } = useSite();

const seat = (page, nth) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(nth);
const poll = (read) => expect.poll(read, { timeout: 20_000 });

/** Ann hosts these seats on a phone, and Bob has the link. */
async function room(seats, hostsPage) {
  const [host, player] = await Promise.all(
    ['Ann', 'Bob'].map((name) => server.api('players', { name })),
  );
  const { id } = await server.api('matches', { game: 'tycoon', seats, clock: null }, host);
  const [ann, bob] = await Promise.all([
    visit(`m/${id}`, { player: host, viewport: PHONE, ...hostsPage }),
    visit(`m/${id}`, { player }),
  ]);
  const summary = () => server.api(`matches/${id}`);
  const sitters = async () => (await summary()).seats.map(({ bot, name }) => bot ?? name);
  return { id, player, ann, bob, summary, sitters };
}

/** Reads a QR code from the pixels on the screen. */
async function scan(page, image) {
  const png = [...(await image.screenshot())];
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(bitmap, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return decodeQr(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
}

test('an invitation with a code is copied without the clipboard API, scanned and accepted', async () => {
  const root = `http://${PLAIN_HOST}:${server.port}/`;
  const ann = await visit(root, { viewport: PHONE, colorScheme: 'dark' });
  await unfoldForm(ann);
  await ann.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by link');
  await ann.getByLabel('Join code').fill('low tide 4');
  await ann.getByLabel('Quick').check();
  await press(ann, 'Start the match', 'Copy');
  await sees(ann, 'Copied.');
  expect(await ann.evaluate(() => navigator.clipboard)).toBeUndefined();
  await sees(ann, 'low tide');
  await accessible(ann);
  expect(await scrollsSideways(ann)).toBe(false);

  const link = await scan(ann, ann.getByRole('img', { name: 'QR code' }));
  expect(link).toBe(ann.url());
  await ann.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await ann.keyboard.press('ControlOrMeta+V');
  expect(await ann.locator('body > textarea').inputValue()).toBe(link);

  const bob = await visit(link, { viewport: PHONE, tolerate: /status of 40[13]/ });
  await sees(bob, 'Round limit');
  expect(await bob.getByRole('region', { name: 'Terms' }).innerText()).toMatch(
    /Quick[^]*Round limit\s+30[^]*1 min a move/,
  );
  await bob.getByLabel('Join code').fill('high tide');
  await press(bob, 'Join the match');
  await bob.getByRole('alert').filter({ hasText: 'code' }).waitFor();
  await accessible(bob);
  expect(await scrollsSideways(bob)).toBe(false);
  await bob.getByLabel('Your name').fill('Bob');
  await bob.getByLabel('Join code').fill('Low Tide ４');
  await press(bob, 'Join the match');
  for (const page of [ann, bob]) await news(page).waitFor();
  await sees(ann.getByRole('list', { name: 'Players' }), 'Bob');
});

test('a guest leaves freely, and is told when removed', async () => {
  const { id, player, ann, bob, sitters } = await room(['me', 'open', 'open']);
  await press(bob, 'Join the match');
  const otherDevice = await visit(`m/${id}`, { player });
  await press(otherDevice, 'Leave the match');
  for (const page of [bob, otherDevice]) await button(page, 'Join the match').waitFor();
  expect(await sitters()).toEqual(['Ann', null, null]);
  await press(bob, 'Join the match');
  await button(bob, 'Leave the match').waitFor();

  await press(ann, 'Remove Bob');
  await press(dialog(ann), 'Remove');
  await sees(bob, 'The host has removed you');
  expect(await sitters()).toEqual(['Ann', null, null]);
  await bob.reload();
  await sees(bob, 'The host has removed you');
  expect(await button(bob, 'Join the match').count()).toBe(0);
});

test('the host arranges the seats, and starts with those present', async () => {
  const { ann, bob, summary, sitters } = await room(['me', 'open', 'open']);
  await sees(ann, 'It takes 2 players to start.');
  expect(await button(ann, 'Start with those present').isDisabled()).toBe(true);
  await press(ann, 'Seat a bot: seat 2');
  await sees(seat(bob, 1), 'Steady');
  await ann.getByLabel('Kind of bot').selectOption('random');
  await press(ann, 'Add a bot', 'Add an open seat');
  await sees(bob, 'when 2 more players join');
  await press(bob, 'Join the match');
  await sees(seat(ann, 2), 'Bob');
  expect(await sitters()).toEqual(['Ann', 'steady', 'Bob', 'random', null]);
  expect(await button(bob, 'Add a bot').count()).toBe(0);

  await press(ann, 'Remove seat 2');
  await sees(seat(bob, 1), 'You');
  await press(ann, 'Start with those present');
  await poll(async () => (await summary()).status).toBe('playing');
  expect(await sitters()).toEqual(['Ann', 'Bob', 'random']);
  for (const page of [ann, bob]) await page.getByRole('region', { name: 'Your move' }).waitFor();
});

test('the room shows who is connected, and its end when cancelled', async () => {
  const { ann, bob, summary } = await room(['me', 'open', 'open']);
  await press(bob, 'Join the match');
  await sees(seat(ann, 1), /^Connected/);
  await bob.goto('about:blank');
  await sees(seat(ann, 1), 'Not connected');
  await bob.goBack();
  await sees(seat(ann, 1), /^Connected/);

  await press(ann, 'Cancel the match');
  await press(dialog(ann), 'Cancel the match');
  for (const page of [ann, bob]) await sees(page, 'This match was cancelled');
  expect(await button(ann, 'Rematch').count()).toBe(0);
  expect((await summary()).status).toBe('abandoned');
  await accessible(bob);
});

test('the host changes the clock and then the game, and the same link leads to it', async () => {
  const { ann, bob, summary, sitters } = await room(['me', 'open', 'open', 'bot:steady']);
  await sees(bob, 'Untimed');
  await press(ann, 'Change the game or the clock');
  await dialog(ann).getByLabel('Days per turn').check();
  await dialog(ann).getByLabel('Isle').check();
  await fits(ann);
  await press(ann, 'Save the changes');
  await sees(bob, 'The host has changed the game or its terms.');
  await bob.getByRole('heading', { name: 'Isle' }).waitFor();
  await sees(bob, '1 day a move');
  await press(bob, 'Join the match');
  await sees(seat(ann, 1), 'Bob');

  await press(ann, 'Change the game or the clock');
  await dialog(ann).getByLabel('Four in a Row').check();
  await press(ann, 'Save and start');
  await ann.getByRole('button', { name: 'Column 4,' }).click();
  await sees(bob, 'Ann drops a disc in column 4.');
  expect(await sitters()).toEqual(['Ann', 'Bob']);
  expect((await summary()).clock.ask_seconds).toBe(86_400);
});

test('a double tap makes one change of seats, and a later tap the same one or none', async () => {
  const hasty = { hasty: true, hasTouch: true };
  const { ann, sitters } = await room(['me', 'open', 'open', 'open'], hasty);
  async function tap(name, gap, seats) {
    await button(ann, name).evaluate((it) => it.scrollIntoView({ block: 'center' }));
    await tapTwice(ann, button(ann, name), gap);
    await poll(sitters).toEqual(['Ann', ...seats]);
  }
  const later = SETTLE_MS + 300;
  await tap('Seat a bot: seat 2', later, ['steady', null, null]);
  await tap('Add a bot', 500, ['steady', null, null, 'steady']);
  await tap('Add an open seat', later, ['steady', null, null, 'steady', null, null]);
  await tap('Remove seat 7', later, ['steady', null, null, 'steady', null]);
  await tap('Remove seat 3', 500, ['steady', null, 'steady', null]);
});

test('a rematch keeps a seat for its player alone', async () => {
  const { id, players } = await match(['Ann', 'Bob'], { game: 'four' });
  await server.api(`matches/${id}/resign`, { seat: 0 }, players[0]);
  const next = await server.api(`matches/${id}/rematch`, {}, players[0]);
  const [eve, bob] = await Promise.all([
    visit(`m/${next.id}`),
    visit(`m/${next.id}`, { player: players[1] }),
  ]);
  await sees(eve, 'The open seats are kept');
  expect(await seat(eve, 0).innerText()).toMatch(/Bob\s+Seat kept/);
  expect(await button(eve, 'Join the match').count()).toBe(0);
  await press(bob, 'Join the match');
  await poll(async () => (await server.api(`matches/${next.id}`)).status).toBe('playing');
});

test('a Chinese browser gets Chinese throughout, until English is chosen', async () => {
  const root = `http://${PLAIN_HOST}:${server.port}/`;
  const page = await visit(root, { locale: 'zh-TW', viewport: PHONE });
  const english = async () => (await page.locator('main').innerText()).match(/[a-z]{2,}/gi);
  const lang = () => page.locator('html').getAttribute('lang');

  await unfoldForm(page, '更多设置');
  await page.getByText('自定规则').click();
  await page.getByLabel('2 号座位', { exact: true }).selectOption('open');
  await page.getByLabel('快速').check();
  expect([await lang(), await english()]).toEqual(['zh-Hans', null]);
  expect(await scrollsSideways(page)).toBe(false);
  await press(page, '开始对局');
  await button(page, '添加机器人').waitFor();
  await button(page, '复制').waitFor();
  expect(await english()).toBeNull();
  await accessible(page);

  await press(page, '昵称、账号与语言');
  await press(dialog(page), 'English');
  await button(page, 'Add a bot').waitFor();
  await page.goto(root);
  await sees(page, 'Board games with friends');
  expect(await lang()).toBe('en');
});

test('a host who leaves passes the table on, and the next one starts it', async () => {
  const { ann, bob, sitters } = await room(['me', 'open', 'open', 'bot:steady']);
  await press(bob, 'Join the match');
  await press(ann, 'Leave, and let the others play');
  await button(ann, 'Join the match').waitFor();
  await sees(seat(bob, 1), 'Host');
  expect(await button(ann, 'Start with those present').count()).toBe(0);
  await press(bob, 'Start with those present');
  await poll(sitters).toEqual(['Bob', 'steady']);
});

test('a seat that is kept for a rematch is among the player’s matches', async () => {
  const { id, players } = await match(['Ann', 'Bob']);
  await server.api(`matches/${id}/resign`, { seat: 0 }, players[0]);
  await server.api(`matches/${id}/rematch`, {}, players[0]);
  const page = await visit('', { player: players[1], viewport: PHONE });
  await page.getByRole('link', { name: 'A seat is kept for you' }).click();
  await button(page, 'Join the match').waitFor();
});
