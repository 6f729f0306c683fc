// Making a command on the table: only the finished one is sent.

import { expect, test } from 'vitest';
import { SETTLE_MS } from './harness/finger.js';
import { button, dialog, fits, press, sees, useSite } from './harness/index.js';
import { piece, place, placesTo, sit, tap } from './harness/table.js';

const site = useSite();

const twoPlay = (game, more) => site.match(['Ann', 'Bea'], { game, ...more });

const frameOf = ({ id, players }, seat) =>
  site.server.api(`matches/${id}/frame?seat=${seat}`, undefined, players[seat]);

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a piece is moved by two quick taps, and the board faces its player', async () => {
  const match = await twoPlay('chess');
  const [white, black] = await Promise.all([sit(match, 0, { hasty: true }), sit(match, 1)]);
  await white.page.waitForTimeout(SETTLE_MS);
  await tap(white.page, 'g1');
  expect(await placesTo(white.page, 'land')).toEqual(['f3', 'h3']);
  await tap(white.page, 'e2');
  expect(await placesTo(white.page, 'land')).toEqual(['e3', 'e4']);
  await tap(white.page, 'e4');
  expect(await white.sends(1)).toEqual([{ from: 'e2', to: 'e4' }]);

  await piece(black.page, /White pawn.* e4$/).waitFor();
  for (const [{ page }, sign] of [
    [white, 1],
    [black, -1],
  ]) {
    const [own, far] = await Promise.all(
      [/White king.* e1$/, /Black king.* e8$/].map((it) => centre(piece(page, it))),
    );
    expect(Math.sign(own.y - far.y)).toBe(sign);
  }
  await fits(black.page);
});

test('a finger drags a piece, and one that is dropped off its places sends nothing', async () => {
  const { page, sent, sends } = await sit(await twoPlay('chess'), 0);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [from, next] = await Promise.all(['d2', 'e2'].map((it) => centre(place(page, it))));
  async function drag(squares) {
    await touch('touchStart', from);
    for (const share of [0.3, 0.6, 1])
      await touch('touchMove', { x: from.x, y: from.y - share * squares * (next.x - from.x) });
    await touch('touchEnd');
  }
  await drag(3);
  expect([await placesTo(page, 'land'), sent]).toEqual([['d3', 'd4'], []]);
  await drag(2);
  expect(await sends(1)).toEqual([{ from: 'd2', to: 'd4' }]);
});

test('a promotion is asked for once the pawn has moved, by keyboard alone', async () => {
  const position = { fen: '8/4P3/8/8/8/8/k6p/7K w - - 0 1' };
  const { page, sent, sends } = await sit(await twoPlay('chess', { practice: { position } }), 0);
  await place(page, 'e7').focus();
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Move to e8');
  await page.keyboard.press('Enter');
  await button(page, 'Knight').waitFor();
  await fits(page);
  expect(sent).toEqual([]);
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Queen');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await sends(1)).toEqual([{ from: 'e7', to: 'e8', promotion: 'rook' }]);
});

test('a turn of several steps can be undone until it is confirmed', async () => {
  const match = await twoPlay('backgammon', { practice: { dice: [6, 1] } });
  const { page, sent, sends } = await sit(match, 0);
  const isReady = async () =>
    (await button(page, 'Confirm').getAttribute('aria-disabled')) === 'false';
  await tap(page, 13);
  expect(await placesTo(page, 'land')).toEqual(['6', '7']);
  await tap(page, 6);
  expect(await isReady()).toBe(true);
  await press(page, 'Undo', 'Undo');
  await tap(page, 8, 7);
  expect(await isReady()).toBe(false);
  await tap(page, 13, 7);
  expect(sent).toEqual([]);
  await press(page, 'Confirm');
  const [{ steps }] = await sends(1);
  expect(steps.map(({ from, to }) => `${from}/${to}`).sort()).toEqual(['13/7', '8/7']);
});

test('exactly three cards are picked in the hand, while others pass theirs', async () => {
  const match = await site.match(['Ann', 'Bea', 'Cyd', 'Dov'], { game: 'hearts' });
  const { page, sends } = await sit(match, 0, { colorScheme: 'dark', hasty: true });
  await page.waitForTimeout(SETTLE_MS);
  const [cards, confirm] = [page.locator('[data-does="tick"]'), page.locator('[data-confirm]')];
  for (const nth of [0, 4]) await cards.nth(nth).tap();
  await match.act(1, (await frameOf(match, 1)).ask.default);
  await sees(page, '2 of 3 chosen.');
  expect(await confirm.getAttribute('aria-disabled')).toBe('true');
  for (const nth of [5, 12]) await cards.nth(nth).tap();
  await fits(page);

  const { hand } = (await frameOf(match, 0)).view;
  await confirm.tap();
  expect(await sends(1)).toEqual([{ type: 'pass', cards: [4, 5, 12].map((it) => hand[it]) }]);
  await sees(page, /^You chose: .* of .* of .* of /);
});

test('a place too small for a finger is confirmed, and the board stays still for it', async () => {
  const { options } = await site.server.api('games/go');
  const size = options.properties.size.enum.at(-1);
  const { page, sent, sends } = await sit(await twoPlay('go', { options: { size } }), 0);
  const before = await place(page, 'q16').boundingBox();
  await tap(page, 'q17', 'q16');
  await sees(page, 'Press it again, or confirm.');
  expect([sent, await place(page, 'q16').boundingBox()]).toEqual([[], before]);
  await press(page, 'Confirm');
  expect(await sends(1)).toEqual([{ at: 'q16' }]);
});

test('the arrow keys cross a board that is one stop for Tab', async () => {
  const { page, sends } = await sit(await twoPlay('go'), 0, { hasTouch: false });
  expect(await page.locator('[data-piece][tabindex="0"]').count()).toBe(1);
  await place(page, 'c3').focus();
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await sends(1)).toEqual([{ at: 'd4' }]);
});

/** A match of Harbours in which Ann has thrown a 2, and everybody holds one of each good. */
async function harboursUnderWay() {
  const hand = { timber: 1, slate: 1, flax: 1, honey: 1, salt: 1 };
  const practice = { position: { hands: [hand, hand, hand] }, dice: Array(12).fill(1) };
  const match = await site.match(['Ann', 'Bea', 'Cyd'], { game: 'harbours', practice });
  for (;;) {
    const [seat] = (await site.server.api(`matches/${match.id}/frame`)).waiting;
    const { ask } = await frameOf(match, seat);
    if (ask.kind === 'act') return match;
    await match.act(seat, ask.default);
  }
}

test('an offer is made with steppers, and answered out of turn', async () => {
  const match = await harboursUnderWay();
  const [ann, bea] = await Promise.all([0, 1].map((seat) => sit(match, seat)));
  const before = (await frameOf(match, 1)).view.hand;
  await button(ann.page, 'Offer…').tap();
  for (const name of [/give: timber, one more/i, /get: salt, one more/i])
    await ann.page.getByRole('button', { name }).tap();
  await fits(ann.page);
  await button(dialog(ann.page), 'Offer').tap();

  await sees(bea.page, 'Ann offers 1 timber for 1 salt');
  await button(bea.page, 'Accept').tap();
  await bea.sends(1);
  await match.act(2, 'decline');
  const after = { ...before, timber: before.timber + 1, salt: before.salt - 1 };
  await expect.poll(async () => (await frameOf(match, 1)).view.hand).toEqual(after);
});

test("a type's button lights its places, and an edge of a hex is pressed", async () => {
  const { page, sends } = await sit(await harboursUnderWay(), 0);
  const road = page.locator('[data-type="road"]');
  if ((await road.getAttribute('aria-pressed')) === 'false') await road.tap();
  const [at] = await placesTo(page, 'place');
  expect(await place(page, at).getAttribute('aria-label')).toMatch(/^Road \(Towards /);
  await tap(page, at);
  await press(page, 'Confirm');
  expect(await sends(1)).toEqual([{ type: 'road', at }]);
});
