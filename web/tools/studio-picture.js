// Pictures the studio, paused in a script of Caravan.
//
//   node web/tools/studio-picture.js docs/studio.png

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { launch, openPage } from '../tests/e2e/harness/browser.js';
import { botsPlay, select, shownMove, Studio } from '../tests/e2e/harness/studio.js';

const [studio, browser] = [new Studio(), await launch()];
try {
  const caravan = join(import.meta.dirname, '../../examples/lua/caravan');
  cpSync(caravan, join(studio.folder, 'caravan'), { recursive: true });
  const page = await openPage(browser, (await studio.start()).url);
  await page.goto(studio.url);
  await page.getByRole('button', { name: 'New match' }).click();
  await page.getByLabel('Seed').fill('3');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await botsPlay(page, 12);
  await shownMove(page).getByText('Move 12 of 12').waitFor();
  await page.getByLabel('File', { exact: true }).selectOption('trader.lua');
  await select(page, 'trader.lua', 'if ask(seat');
  await page.keyboard.press('F9');
  await botsPlay(page, 12);
  await page.getByRole('region', { name: 'Paused' }).waitFor();
  await page.getByTitle(studio.folder).evaluate((path) => (path.textContent = '~/games'));
  await page.waitForTimeout(1000);
  await page.screenshot({ path: process.argv[2] });
} finally {
  await Promise.all([browser.close(), studio.remove()]);
}
