// Pictures the board editor on three phones.
//
//   node web/tools/editor-picture.js docs/board-editor.jpg

import { launch, openPage } from '../tests/e2e/harness/browser.js';
import { Server } from '../tests/e2e/harness/server.js';

const SCREEN = { width: 390, height: 700 };

const field = (page, name) => page.getByLabel(name, { exact: true });

const SCENES = [
  [
    'tycoon',
    async (page) => {
      await field(page, 'Name of the board').fill('Our Town');
      await page.getByRole('button', { name: 'Plum Street' }).click();
      await field(page, 'Name of square 11').fill('School Lane');
    },
  ],
  ['isle', (page) => page.getByRole('application').press('Enter')],
  [
    'tycoon',
    async (page) => {
      await field(page, 'Landing odds').check();
      await page.getByRole('radio', { name: 'Check' }).check();
      await page.getByRole('button', { name: 'Let bots try it' }).click();
      await page.getByText('Bots finished').waitFor();
    },
  ],
];

const server = new Server();
const browser = await launch();
try {
  await server.start();
  const screens = [];
  for (const [game, act] of SCENES) {
    const page = await openPage(browser, server.url, { viewport: SCREEN });
    await page.goto(`${server.url}edit/${game}`);
    await act(page);
    await page.locator(':focus').blur();
    await page.locator('[aria-busy="false"]').waitFor();
    screens.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`,
    );
  }
  const sheet = await browser.newPage();
  const layout = 'display: inline-flex; gap: 10px; padding: 10px; background: #d8ccb0';
  await sheet.setContent(`<main style="${layout}">${screens.join('')}`);
  await sheet.locator('main').screenshot({ path: process.argv[2], type: 'jpeg', quality: 55 });
} finally {
  await browser.close();
  await server.remove();
}
