import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SETTLE_MS } from './harness/finger.js';
import { button, dialog, fits, press, sees, useSite } from './harness/index.js';

const site = useSite({ flags: ['--games', resolve(import.meta.dirname, 'games-forms')] });

const SMALL = { width: 320, height: 568 };
const GOODS = ['wood', 'brick', 'wool', 'grain', 'ore'];
const NONE = Object.fromEntries(GOODS.map((good) => [good, 0]));

async function start(scene, seat = 0, settings = {}) {
  const match = await site.match(['Ann', 'Bob', 'Cy'], { game: 'traders', options: { scene } });
  const page = await match.open(seat, { viewport: SMALL, ...settings });
  return { match, page, sent: () => expect.poll(async () => (await match.view()).sent) };
}

const prompt = (page) => page.locator('[data-part="prompt"]');
const stepper = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const valueOf = (page, name) => stepper(page, name).getAttribute('aria-valuenow');
const add = (page, ...names) => press(page, ...names.map((name) => `${name}, one more`));
const namesOf = (found) => found.evaluateAll((all) => all.map((it) => it.ariaLabel));
const scrolls = (found) => found.evaluate((it) => it.scrollHeight > it.clientHeight + 1);

async function openOffer(page, name = 'Offer…') {
  await prompt(page).getByRole('heading').first().waitFor();
  for (const fold of await prompt(page).locator('details:not([open]) > summary').all())
    await fold.click();
  await press(page, name);
}

test('a trade of ten goods fits a small phone, in the order in which it was written', async () => {
  const { page, sent } = await start('turn');
  await button(page, 'Offer…').waitFor();
  const boxes = await prompt(page)
    .getByRole('button')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect([boxes.length, new Set(boxes).size]).toEqual([6, 2]);
  expect(await button(page, 'Road').locator('svg').count()).toBeGreaterThan(0);

  await openOffer(page);
  expect(await namesOf(page.getByRole('spinbutton'))).toEqual(
    ['Give', 'Get'].flatMap((side) => GOODS.map((good) => `${side}: ${good}`)),
  );
  expect(await scrolls(dialog(page).locator('.content'))).toBe(false);
  const { width, height } = await button(page, 'Give: wood, one more').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);

  await add(page, 'Give: wood', 'Give: wood', 'Give: ore', 'Get: wool');
  expect(await button(page, 'Give: ore, one more').isDisabled()).toBe(true);
  await press(page, 'Give: wood, one fewer');
  expect(await stepper(page, 'Give: wood').innerText()).toBe('1/3');
  await sees(page.getByRole('group', { name: 'Give' }), 'Total 2');
  await page.getByRole('radio', { name: 'Cy' }).check();
  await fits(page);
  await press(dialog(page), 'Offer');
  await sent().toEqual({
    type: 'offer',
    to_seat: 2,
    give: { ...NONE, wood: 1, ore: 1 },
    get: { ...NONE, wool: 1 },
  });
  await dialog(page).waitFor({ state: 'detached' });
  await openOffer(page);
  expect(await valueOf(page, 'Give: wood')).toBe('0');
});

test('a sheet outlasts the moves of others, and shows a refusal', async () => {
  const { match, page, sent } = await start('turn', 1, { locale: 'zh-CN', colorScheme: 'dark' });
  await openOffer(page, '提议…');
  await press(page, ...Array(3).fill('给出：木材，加一'));
  await press(dialog(page), '提议');
  await sees(dialog(page), '交易双方都要有东西');
  await fits(page);

  await match.act(0, 'spill');
  await expect.poll(() => valueOf(page, '给出：木材')).toBe('1');
  await match.act(0, 'end_turn');
  await sees(dialog(page), '轮到你了');
  await press(page, '换得：砖，加一');
  await press(dialog(page), '提议');
  await sent().toMatchObject({ to_seat: 0, give: { wood: 1 }, get: { brick: 1 } });
});

test('a sheet closes when its form goes, and has kept the draft when that returns', async () => {
  const { match, page } = await start('turn');
  await openOffer(page);
  await add(page, 'Give: grain');
  await match.act(0, 'end_turn');
  await dialog(page).waitFor({ state: 'detached' });
  await match.act(1, 'end_turn');
  await sees(page, 'Waiting for Cy');
  expect(await dialog(page).count()).toBe(0);
  await openOffer(page);
  expect(await valueOf(page, 'Give: grain')).toBe('1');
});

test('twenty trades with the bank are one button, and are picked a field at a time', async () => {
  const { page, sent } = await start('turn');
  await press(page, 'Bank…');
  expect(await namesOf(page.getByRole('radiogroup'))).toEqual(['Give', 'Get']);
  const good = (side, name) =>
    page.getByRole('radiogroup', { name: side }).getByRole('radio', { name });
  await good('Get', 'Wool').check();
  await good('Give', 'Wool').check();
  expect(await good('Get', 'Wool').isDisabled()).toBe(true);
  expect(await button(dialog(page), 'Bank').isDisabled()).toBe(true);
  await good('Get', 'Ore').check();
  await fits(page);
  await press(page, 'Give 2 wool for ore');
  await sent().toEqual({ type: 'bank', give: 'wool', get: 'ore', rate: 2 });
});

test('a discard is made under the hand, by quick taps', async () => {
  const { page, sent } = await start('discard', 0, { hasty: true, hasTouch: true });
  await sees(page, 'Total 0');
  expect(await scrolls(prompt(page))).toBe(false);
  const hand = await page.locator('[data-part="hand"]').boundingBox();
  expect(hand.height).toBeGreaterThan(40);
  expect(hand.y + hand.height).toBeLessThanOrEqual((await prompt(page).boundingBox()).y);
  await fits(page);

  await sleep(SETTLE_MS);
  for (const good of ['grain', 'grain', 'grain', 'ore'])
    await button(page, `Lose: ${good}, one more`).tap();
  await sees(page, 'Total 4');
  await sleep(SETTLE_MS);
  await button(page, 'Discard').tap();
  await sent().toEqual({ type: 'discard', lose: { ...NONE, grain: 3, ore: 1 } });
});

test('steppers are set by keys, within their ranges', async () => {
  const { page, sent } = await start('discard');
  await stepper(page, 'Lose: wood').focus();
  const keys = ['End', 'ArrowUp', 'ArrowDown', 'Tab', '7', 'Tab', 'ArrowUp', 'Tab', '3', 'Home'];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  await sent().toEqual({ type: 'discard', lose: { ...NONE, wood: 2, brick: 2 } });
});

test('like items are ticked apart, and sent only when they are as many as asked', async () => {
  const { page, sent } = await start('pass');
  const item = (name) => page.getByRole('checkbox', { name });
  await sees(page, 'Pick 2 · 1 picked');
  expect(await item('Ore').isChecked()).toBe(true);
  expect(await button(page, 'Pass').isDisabled()).toBe(true);
  await item('Wood').last().check();
  expect(await item('Wood').first().isChecked()).toBe(false);
  expect(await item('Wool').isDisabled()).toBe(true);
  await fits(page);
  await item('Ore').uncheck();
  await item('Wood').first().check();
  await press(page, 'Pass');
  await sent().toEqual({ type: 'pass', cards: ['wood', 'wood'] });
});

test('a wide range has a slider, and each field starts where the game says', async () => {
  const { page, sent } = await start('bid');
  expect(await stepper(page, 'Price').inputValue()).toBe('40');
  await page.getByRole('slider').press('ArrowRight');
  await add(page, 'Ore');
  await fits(page);
  await press(page, 'Bid');
  await sent().toEqual({ type: 'bid', price: 41, ore: 3 });
});
