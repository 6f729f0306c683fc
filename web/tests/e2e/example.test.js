import { expect, test } from 'vitest';
import { fits, log, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite({ program: 'scrump' });

const card = (page, name) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });

test("the guide's game is played to its end in the generic view", async () => {
  const match = await site.match(['Ann', 'Bob'], {
    game: 'scrump',
    options: { rounds: 2 },
    practice: { dice: [4, 2, 2, 4, 1, 1] },
  });
  const [ann, bob] = [await match.open(0), await match.open(1, { viewport: PHONE })];
  const favourite = /Favourite\s+(apples|pears|plums)/;
  await expect.poll(() => card(bob, 'Bob').innerText()).toMatch(favourite);
  expect(await card(bob, 'Ann').innerText()).not.toMatch(favourite);

  await press(ann, 'Climb: for apples');
  await sees(ann, 'Waiting for Bob');
  expect(await log(bob).innerText()).not.toContain('Ann');
  await press(bob, 'Climb: for apples');
  await sees(log(bob), 'Ann · Chased off: from apples.');
  await fits(bob);

  await press(ann, 'Climb: for apples');
  await press(bob, 'Climb: for pears');
  await sees(log(bob), 'Ann · Picked: fruit apples, count 6.');
  for (const page of [ann, bob]) await sees(page, 'Ann wins');
  expect(await card(bob, 'Ann').innerText()).toMatch(favourite);
});
