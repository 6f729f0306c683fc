import { expect, test } from 'vitest';
import { PHONE, press, scrollsSideways, sees, useSite } from './harness/index.js';

const site = useSite();

const column = (page, nth) => page.getByRole('button', { name: `Column ${nth},` });

test('two people on one screen play four in a row', async () => {
  const page = await site.visit('', { viewport: PHONE });
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('Four in a Row').check();
  await page.getByLabel('Seat 2', { exact: true }).selectOption('Me, on this screen');
  expect(await scrollsSideways(page)).toBe(false);
  await press(page, 'Start the match');
  for (const nth of [1, 2, 1, 2, 1, 2, 1]) await column(page, nth).click();
  await sees(page, 'Ann 1 wins');
  expect(await column(page, 2).getAttribute('aria-label')).toContain('Ann 2, Ann 2, and Ann 2');
  expect(await scrollsSideways(page)).toBe(false);
});

test('a spectator follows the match and can play nothing', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await site.visit(`m/${match.id}`);
  await sees(page, 'Watching');
  await match.act(0, { type: 'drop', column: 3 });
  await sees(page, 'Ann drops a disc in column 4.');
  expect(await page.getByRole('button', { disabled: false }).count()).toBe(0);
});
