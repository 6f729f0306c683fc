import { expect } from 'vitest';
import { press } from './index.js';

export const panel = (page, name) => page.getByRole('radio', { name, exact: true }).check();

export const field = (page, name) => page.getByLabel(name, { exact: true });

/** Waits for the server's verdict on the board as it now is. */
export const verdict = (page, words) =>
  page.locator(`[aria-label="${words}"][aria-busy="false"]`).waitFor();

/** The text of the file that the editor exports. */
export async function exported(page) {
  await press(page, 'Files and other boards');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export a file')]);
  await press(page, 'Close');
  expect(file.suggestedFilename()).toMatch(/\.toml$/);
  return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
}

export async function imports(page, content) {
  const file = { name: 'board.toml', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('input[type=file]').setInputFiles(file);
}

/** Where on the screen the places of an Isle map are, as the camera now stands. */
async function pointsOf(page, places) {
  const map = page.getByRole('application', { name: 'Map' });
  await map.scrollIntoViewIfNeeded();
  const svg = map.locator('svg').first();
  const { a, e, f } = await svg.evaluate((it) => {
    const { a, e, f } = it.getScreenCTM();
    return { a, e, f };
  });
  return places.map(([column, row]) => ({ x: e + 100 * a * column, y: f + 100 * a * row }));
}

/** Drags through these places of an Isle map, with a finger if the page has touch. */
export async function drag(page, ...places) {
  const [first, ...rest] = await pointsOf(page, places);
  if (await page.evaluate(() => navigator.maxTouchPoints === 0)) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    return page.mouse.up();
  }
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', first);
  for (const point of rest) await touch('touchMove', point);
  await touch('touchEnd');
  await devtools.detach();
}
