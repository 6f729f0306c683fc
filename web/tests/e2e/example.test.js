import { expect, test } from 'vitest';
import { fits, log, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite({ program: 'scrump' });

const card = (page, name) =>
  page
    .getByRole('listitem')
    .filter({ hasText: /Favourite/ })
    .filter({ hasText: name });

/** A phone has the log in a sheet. */
async function inLog(page, look) {
  await press(page, 'Open the log');
  await look(log(page));
  await page.keyboard.press('Escape');
}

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
  await inLog(bob, async (log) => expect(await log.innerText()).not.toContain('Ann'));
  await press(bob, 'Climb: for apples');
  await inLog(bob, (log) => sees(log, 'Ann · Chased off: from apples.'));
  await fits(bob);

  await press(ann, 'Climb: for apples');
  await press(bob, 'Climb: for pears');
  for (const page of [ann, bob]) await sees(page, 'Ann wins');
  await inLog(bob, (log) => sees(log, 'Ann · Picked: fruit apples, count 6.'));
  expect(await card(bob, 'Ann').innerText()).toMatch(favourite);
});
