// The examples as they are today. Those of 0.1.0 are played in lua.test.js.

import { expect, test } from 'vitest';
import { EXAMPLES } from './harness/catalogue.js';
import { fits, log, news, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite({ flags: ['--games', EXAMPLES] });

const part = (page, name) => page.getByRole('group', { name, exact: true });
const drawn = (page, name) => part(page, 'Board').getByRole('img', { name });
const count = (found) => expect.poll(() => found.count());

test('Pig shows the throw, and moves a pawn along its lane when the pot is banked', async () => {
  const settings = { game: 'pig', options: { goal: 10 }, practice: { dice: [5] } };
  const ann = await (await site.match(['Ann', 'Bob'], settings)).open(0, { viewport: PHONE });
  const across = async (name) => (await drawn(ann, name).boundingBox()).x;
  await press(ann, 'Roll');
  await sees(ann, '5 in the pot');
  await drawn(ann, /5/).waitFor();
  expect(await across(/Ann/)).toBe(await across(/Bob/));

  await press(ann, 'Hold');
  await sees(ann, '0 in the pot');
  expect(await across(/Ann/)).toBeGreaterThan(await across(/Bob/));
  await fits(ann);
});

test('Night Market lays the bids on the table only when all are in', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'market', options: { rounds: 3 } });
  const [ann, bob] = [await match.open(0, { viewport: PHONE }), await match.open(1)];
  const viewOf = async (seat) => {
    const path = `matches/${match.id}/frame?seat=${seat}`;
    return (await site.server.api(path, undefined, match.players[seat])).view;
  };
  const hand = (page) => page.getByRole('list', { name: 'Your hand' }).getByRole('button');
  await count(hand(ann)).toBe(3);

  const before = await viewOf(1);
  await hand(ann).last().click();
  await sees(ann, 'Waiting for Bob');
  expect(await viewOf(1)).toEqual(before);

  await hand(bob).last().click();
  await sees(ann, 'Round 2 of 3');
  await count(hand(ann)).toBe(2);
  await count(part(ann, 'Last bids').getByRole('img', { name: /\d/ })).toBe(2);
  await fits(ann);
});

test('Flip turns over the disc that a press on a square traps', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'flip', options: { size: 4 } });
  const [ann, bob] = [await match.open(0, { viewport: PHONE }), await match.open(1)];
  await drawn(bob, /white.*b3/i).waitFor();
  expect(await part(bob, 'Board').getByRole('button').count()).toBe(0);
  await count(part(ann, 'Board').getByRole('button')).toBe(4);

  await part(ann, 'Board').getByRole('button', { name: /b4/ }).click();
  await sees(log(bob), 'Ann flips 1');
  await drawn(bob, /black.*b3/i).waitFor();
  await count(drawn(bob, /black/i)).toBe(4);
  await fits(ann);
});

test('Caravan shows its pictures, and its trader names her price', async () => {
  const practice = { position: { loads: [[1, 2], []] } };
  const match = await site.match(['Ann', 'Bob'], { game: 'caravan', practice });
  const ann = await match.open(0, { viewport: PHONE });
  await sees(ann, 'Press the town to go to');
  await drawn(ann, /Trader.*Blue Gate/).waitFor();
  const loaded = async (all) => {
    const pictures = all.map((it) => it.getAttribute('href') ?? it.src);
    await Promise.all(pictures.map((src) => Object.assign(new Image(), { src }).decode()));
    return pictures.length;
  };
  // The desert, the towns' goods, the trader and Ann's load.
  const pictures = part(ann, 'Board').locator('image, img');
  await expect.poll(() => pictures.evaluateAll(loaded)).toBe(1 + 7 + 1 + 2);

  await ann.getByRole('button', { name: /Blue Gate/ }).click();
  await sees(ann, 'The trader offers 8 for your load');
  await fits(ann);
  await press(ann, 'Sell');
  await sees(news(ann), 'Ann sells for 8');
});
