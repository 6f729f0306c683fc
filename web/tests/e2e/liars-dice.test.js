import { expect, test } from 'vitest';
import { button, fits, log, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite();

const hand = (page, name) =>
  page.getByRole('region', { name }).getByRole('img').getAttribute('aria-label');

test('two people play to the end, by keyboard in English and by touch in Chinese', async () => {
  const match = await site.match(['Ann', 'Bob'], {
    game: 'liars_dice',
    options: { dice_each: 2 },
    practice: { dice: [4, 1, 6, 4, 6, 1, 6] },
  });
  const ann = await match.open(0);
  const bob = await match.open(1, { locale: 'zh-CN', colorScheme: 'dark', viewport: PHONE });
  expect(await hand(ann, 'Your dice')).toBe('1 and 4');
  expect(await hand(bob, '你的骰子')).toBe('4 点和6 点');
  expect(await button(ann, 'Call it a lie').isDisabled()).toBe(true);

  await ann.locator('[data-main-action]').focus();
  for (const key of ['4', 'ArrowUp', 'ArrowUp', 'Enter']) await ann.keyboard.press(key);
  await button(bob, '叫 3 个 5').waitFor();
  await press(bob, '叫 2 点');
  await button(bob, '叫 4 个 2').waitFor();
  await press(bob, '开！');
  await sees(
    log(ann),
    'Bob calls Ann’s bid of 3 fours. There are 3, so Bob loses a die. Ann had 1 4; Bob had 4 6.',
  );
  expect(await ann.locator('.hit').count()).toBe(3);
  await fits(ann);
  await fits(bob);

  await press(bob, '叫 6 点', '增加个数', '增加个数', '叫 3 个 6');
  await sees(log(ann), 'Bob bids 3 sixes.');
  expect(await ann.locator('[data-main-action]').innerText()).toBe('Call it a lie');
  await press(ann, 'Call it a lie');

  // The last round is the seed's, and ends the match whoever is right.
  await press(ann, 'Bid 1 one');
  await press(bob, '开！');
  await sees(log(ann), 'has no dice left, and is out.');
  await fits(bob);

  await ann.getByRole('link', { name: 'Fair dice' }).click();
  await sees(ann, 'The dice check out');
});

test('a showdown stays until the viewer acts, and a resigned round shows its dice', async () => {
  const match = await site.match(['Ann', 'Bob', 'Cy', 'Di'], {
    game: 'liars_dice',
    options: { dice_each: 2 },
    practice: { dice: [1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 6, 5, 5, 5] },
  });
  const ann = await match.open(0, { viewport: { width: 320, height: 568 } });
  const reveal = ann.getByRole('region', { name: 'Under the cups' });
  await press(ann, 'Bid 1 one');
  await sees(ann, 'Ann bids 1 one.');
  await match.act(1, { type: 'bid', count: 8, face: 6 });
  await match.act(2, { type: 'call' });
  await site.server.api(`matches/${match.id}/resign`, { seat: 3 }, match.players[3]);
  await button(reveal, '1 more ›').waitFor();
  await sees(reveal, 'Cy calls Bob’s bid of 8 sixes.');
  await press(reveal, '1 more ›');
  await sees(reveal, 'Di leaves, and the round is void.');
  await sees(reveal, 'Dice of Cy: 5 and 6');

  await match.act(1, { type: 'bid', count: 1, face: 1 });
  await match.act(2, { type: 'bid', count: 1, face: 2 });
  await button(ann, 'Bid 1 three').waitFor();
  const { y, height } = await button(ann, 'Call it a lie').boundingBox();
  expect(y + height).toBeLessThan(568);
  expect(await reveal.isVisible()).toBe(true);
  await press(ann, 'Bid 1 three');
  await reveal.waitFor({ state: 'hidden' });
});

test('on one screen a hand stays covered until its owner asks, and again after their turn', async () => {
  const player = await site.server.api('players', { name: 'Ann' });
  const practice = { dice: [2, 3, 5, 6] };
  const body = { game: 'liars_dice', seats: ['me', 'me'], options: { dice_each: 2 }, practice };
  const { id } = await site.server.api('matches', body, player);
  const page = await site.visit(`m/${id}`, { player, viewport: PHONE });
  async function uncover(name) {
    await button(page, `Show ${name}’s side`).waitFor();
    expect(await page.getByRole('region', { name: 'Your dice' }).count()).toBe(0);
    await press(page, `Show ${name}’s side`);
    return hand(page, 'Your dice');
  }
  expect(await uncover('Ann 1')).toBe('2 and 3');
  await press(page, 'Bid 1 one');
  expect(await uncover('Ann 2')).toBe('5 and 6');
  await press(page, 'Bid 1 two');
  expect(await uncover('Ann 1')).toBe('2 and 3');
  await fits(page);
});
