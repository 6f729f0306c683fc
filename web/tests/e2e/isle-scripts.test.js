import { expect, test } from 'vitest';
import { dialog, fits, news, press, sees, useSite } from './harness/index.js';

const site = useSite();
const SMALL_PHONE = { width: 320, height: 568 };
const prompt = (page) => page.locator('[data-part="prompt"]');

test('a quest is taken on a small phone, shown at the table, and told in Chinese', async () => {
  // Ann is one step short of Mei, and Bob of the ferry.
  const practice = { position: { players: [{ square: 2 }, { square: 30 }] }, dice: [1, 1, 6] };
  const match = await site.match(['Ann', '<b>Bob</b>'], {
    game: 'isle',
    board: 'smugglers-cove',
    practice,
  });
  const ann = await match.open(0, { viewport: SMALL_PHONE });
  const bob = await match.open(1, { viewport: SMALL_PHONE, locale: 'zh-CN' });

  await press(ann, 'Roll the die');
  await sees(prompt(ann), 'Get this crate to the Cave within 8 days, and it fetches 300.');
  await sees(prompt(bob), '走私客阿梅：8 天内把这箱货送到山洞');
  await fits(ann);
  expect(await prompt(ann).locator('.main').count()).toBe(0);
  await press(ann, 'Buy it for 100');
  const quests = ann.getByRole('button', { name: /^Your quests/ });
  expect(await quests.innerText()).toMatch(/Run a crate to the Cave, for 300\s+8 days left/);
  await ann.getByRole('button', { name: 'Cave, the goal of your quest' }).waitFor();

  await press(bob, '掷骰子', '付 120 上船');
  await news(ann).getByRole('button').click();
  await sees(dialog(ann), 'Ferryman: <b>Bob</b> is taken to West jetty.');
  await press(ann, 'Close');
  await quests.click();
  await sees(dialog(ann), 'Crossing costs 60 today, and the box holds 0.');
  await sees(dialog(ann), 'Goal: Cave, 22 steps away');
  await fits(ann);
  await press(ann, 'Show Cave on the map');

  await press(bob, '人物与地点');
  await sees(dialog(bob), '把私货送到山洞，可得 300');
  expect((await dialog(bob).innerText()).replaceAll('Ann', '')).not.toMatch(/[a-z]{3,}/i);

  await press(ann, 'Roll the die');
  await sees(prompt(ann), 'East, Toll bridge: Crossing costs 60 today');
  await ann.getByRole('button', { name: /^East Your quest: Cave in 19 steps/ }).waitFor();
  await fits(ann);
  await press(ann, /^East, Toll bridge/);
  await sees(dialog(ann), 'The guard finds one smuggled crate in three.');
  await press(ann, 'Close', 'Rules');
  await sees(dialog(ann), 'This map’s people, places and quests');
});
