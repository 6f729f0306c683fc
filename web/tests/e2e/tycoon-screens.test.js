import { expect, test } from 'vitest';
import {
  accessible,
  button,
  dialog,
  PHONE,
  press,
  scrollsSideways,
  sees,
  useSite,
} from './harness/index.js';

const site = useSite();

const owned = (owner, level, ...squares) => squares.map((square) => ({ square, owner, level }));
const square = (page, name) =>
  page.getByRole('region', { name: /^(Board|棋盘)$/ }).getByRole('button', { name });

async function sound(page) {
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);
}

test.for(['light', 'dark'])('every sheet of eight seats suits a %s phone', async (colorScheme) => {
  const names = ['Ann', 'Bartholomew Longfellow', ...'CDEFGH'];
  const deeds = [
    ...owned(0, 2, 16, 18, 19),
    ...owned(1, 5, 37, 39),
    ...names.slice(2).flatMap((_, nth) => owned(nth + 2, 0, [5, 12, 15, 21, 26, 31][nth])),
    ...owned(1, 0, 25),
    { square: 6, owner: 0, mortgaged: true },
  ];
  const players = names.map((_, seat) => (seat ? { at: seat * 5 - 5 } : { cash: 20, at: 39 }));
  const practice = { position: { players, deeds }, dice: [1, 3] };
  const match = await site.match(names, { practice });
  const ann = await match.open(0, { viewport: PHONE, colorScheme });
  async function sheet(opener) {
    await opener.click();
    await dialog(ann).waitFor();
    await sound(ann);
    expect(await dialog(ann).evaluate((it) => it.scrollWidth > it.clientWidth)).toBe(false);
    await ann.keyboard.press('Escape');
  }

  await sheet(square(ann, 'Kiln Street'));
  await sheet(square(ann, 'Jail'));
  await sheet(button(ann, 'My deeds'));

  await match.act(1, { type: 'offer', to: 0, give: { squares: [25] }, take: { squares: [6] } });
  await sees(ann, 'Bartholomew Longfellow offers');
  await sound(ann);
  await sheet(button(ann, '1 offer'));
  await press(ann, '1 offer');
  await sheet(button(ann, 'Counter'));
  await press(ann, '1 offer', 'Reject', 'Roll the dice', 'Decline');
  await sees(ann, 'Auction: Tar Alley');
  await sound(ann);
  expect(await ann.locator('[data-main-action]').allInnerTexts()).toEqual(['Bid\n10']);
});

test.for(['light', 'dark'])('debt and bankruptcy, from both sides, in %s', async (colorScheme) => {
  const position = {
    players: [{ cash: 10 }, {}],
    deeds: [...owned(1, 5, 1, 3), ...owned(0, 0, 5)],
  };
  const match = await site.match(['Ann', 'Bob'], { practice: { position, dice: [1, 2] } });
  const ann = await match.open(0, { viewport: PHONE, colorScheme });
  const bob = await match.open(1, { colorScheme });
  await press(ann, 'Roll the dice');
  await sees(ann, 'You have 10, and are 440 short.');
  await sees(bob, 'Ann is in debt, with 440 still to raise.');
  await Promise.all([sound(ann), sound(bob)]);
  await ann.locator('[data-main-action]').click();
  await dialog(ann).waitFor();
  await sound(ann);
  expect((await match.view()).players[0].out).toBe(false);
  await press(dialog(ann), 'Go bankrupt');
  await sees(bob, 'Ann is bankrupt, and Bob takes what is left.');
});

test('the board is one tab stop, steered by arrows', async () => {
  const match = await site.match(['Ann', 'Bob']);
  const ann = await match.open(0);
  await square(ann, 'Town Gate').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'PageDown', 'Enter']) await ann.keyboard.press(key);
  await sees(dialog(ann), 'Tar Alley');
  await press(ann, 'Next square: Harbour Dues');
  await sees(dialog(ann), 'Whoever lands here pays 200.');
  await ann.keyboard.press('Escape');
  const board = ann.getByRole('region', { name: 'Board' });
  await board.locator(':focus').waitFor();
  await ann.keyboard.press('Tab');
  expect(await board.locator(':focus').count()).toBe(0);
});

test('one match is Chinese on one page and English on the other', async () => {
  const practice = { position: { decks: { X: ['X03'] } }, dice: [3, 4] };
  const match = await site.match(['小安', '小波'], { practice });
  const [ann, bob] = [await match.open(0, { locale: 'zh-CN' }), await match.open(1)];
  await press(ann, '掷骰子');
  await sees(ann, '小安 抽到一张运气卡：“李子熟了。前进到李子街。”');
  await sees(bob, 'The plums are ripe.');
  await press(ann, '以 140 买下', '交易');
  await dialog(ann).getByRole('group', { name: '你给出' }).getByLabel('现金').fill('5');
  await press(ann, '发送报价');
  await sees(dialog(ann), '不能借钱');
  expect(await ann.locator('main').ariaSnapshot()).toContain('李子街，属于 小安');
  expect(await ann.locator('main').innerText()).not.toMatch(/[a-z]{2}/i);
  const overflowing = (names) => names.filter((it) => it.offsetWidth > it.parentNode.offsetWidth);
  expect(await ann.locator('.body > .name').count()).toBe(40);
  expect(await ann.locator('.body > .name').evaluateAll(overflowing)).toEqual([]);
  await ann.setViewportSize(PHONE);
  await sound(ann);
});
