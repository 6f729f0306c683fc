import { expect, test } from 'vitest';
import { button, dialog, PHONE, press, useSite } from './harness/index.js';

const site = useSite();

const open = async (settings) =>
  (await site.match(['Ann', 'Bob'], { game: 'isle' })).open(0, settings);
const map = (page) => page.getByRole('region', { name: 'Map' });
const firstSquare = (page) => map(page).locator('[data-square="0"]').boundingBox();

/** Moves fingers in straight lines, each from one `[x, y]` to another. */
async function swipe(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (part) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * part,
      y: y + (toY - y) * part,
    }));
  await touch('touchStart', at(0));
  for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', at(part));
  await touch('touchEnd', []);
}

test('fingers pinch and pan the map but never the page, and the guard lets a double tap zoom', async () => {
  const page = await open({ viewport: PHONE, hasTouch: true, isMobile: true, hasty: true });
  const { width } = await firstSquare(page);
  // A hasty press just after the page has loaded may come to nothing.
  const zoomOut = async () => {
    await page.waitForTimeout(1000);
    await press(page, 'Show the whole island');
    return (await firstSquare(page)).width;
  };
  await expect.poll(zoomOut, { timeout: 60_000 }).toBeLessThan(width);
  const whole = await firstSquare(page);
  const frame = await map(page).boundingBox();
  const at = (x, y) => [frame.x + frame.width / 2 + x, frame.y + frame.height / 2 + y];

  await swipe(page, [at(-40, 0), at(-120, 0)], [at(40, 0), at(120, 0)]);
  await expect.poll(async () => (await firstSquare(page)).width).toBeCloseTo(whole.width * 3, 0);

  const before = await firstSquare(page);
  await swipe(page, [at(0, 0), at(60, -80)]);
  await expect.poll(async () => (await firstSquare(page)).y).toBeCloseTo(before.y - 80, 0);
  expect((await firstSquare(page)).x).toBeCloseTo(before.x + 60, 0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await dialog(page).count()).toBe(0);

  await button(page, 'Show the whole island').tap();
  await expect.poll(() => firstSquare(page)).toEqual(whole);
  await swipe(page, [at(0, 60), at(0, -60)]);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.mouse.dblclick(...at(0, 0));
  await expect.poll(async () => (await firstSquare(page)).width).toBeCloseTo(whole.width * 1.8, 0);
  expect(await dialog(page).count()).toBe(0);
});

test('the wheel, a double click and the keyboard zoom, and Enter inspects', async () => {
  const page = await open();
  await press(page, 'Show the whole island');
  const { width } = await firstSquare(page);
  const zoom = () => expect.poll(async () => (await firstSquare(page)).width / width);

  await map(page).hover();
  await page.mouse.wheel(0, -100);
  await zoom().toBeGreaterThan(1.1);
  await map(page).locator('[tabindex="0"]').press('0');
  await zoom().toBeCloseTo(1);
  await map(page).locator('[data-square="1"]').dblclick();
  await zoom().toBeCloseTo(1.8);
  expect(await dialog(page).count()).toBe(0);

  await page.keyboard.press('Home');
  expect(await page.locator(':focus').getAttribute('aria-label')).toMatch(/^Harbour.*Ann.*Bob/);
  await page.keyboard.press('Enter');
  await dialog(page).getByRole('heading', { name: 'Harbour' }).waitFor();
});
