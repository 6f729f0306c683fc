import { expect, test } from 'vitest';
import { accessible, PHONE, scrollsSideways, sees, useSite } from './harness/index.js';

const site = useSite();

const column = (page, nth) => page.getByRole('button', { name: `Column ${nth},` });

test('two people on one screen play four in a row', async () => {
  const player = await site.server.api('players', { name: 'Ann' });
  const { id } = await site.server.api('matches', { game: 'four', seats: ['me', 'me'] }, player);
  const page = await site.visit(`m/${id}`, { player, viewport: PHONE });
  for (const nth of [1, 2, 1, 2, 1, 2, 1]) await column(page, nth).click();
  await sees(page, 'Ann 1 wins');
  expect(await column(page, 2).getAttribute('aria-label')).toContain('Ann 2, Ann 2, and Ann 2');
  expect(await page.locator('.grid polyline').getAttribute('points')).toBe('0,5 0,4 0,3 0,2');
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);
});

test('a spectator follows the match and can play nothing', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await site.visit(`m/${match.id}`);
  await sees(page, 'Watching');
  await match.act(0, { type: 'drop', column: 3 });
  await sees(page, 'Ann drops a disc in column 4.');
  expect(await page.getByRole('button', { name: /^Column/, disabled: true }).count()).toBe(7);
});

test('arrows and digits choose a column, in either language', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const ann = await match.open(0, { reducedMotion: 'no-preference' });
  const bob = await match.open(1, { locale: 'zh-CN', colorScheme: 'dark', viewport: PHONE });
  async function type(page, ...keys) {
    await page.locator('[data-main-action]').focus();
    for (const key of keys) await page.keyboard.press(key);
  }
  await type(ann, 'ArrowLeft', 'Enter');
  await sees(bob, 'Ann 在第 3 列落子。');
  await accessible(bob);
  await type(bob, '7', 'ArrowRight', 'Space');
  await sees(ann, 'Bob drops a disc in column 7.');
  expect(await ann.locator('.grid [tabindex="0"]').count()).toBe(1);
});
