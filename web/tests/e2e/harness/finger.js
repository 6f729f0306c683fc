import { setTimeout as sleep } from 'node:timers/promises';

/** A little longer than the guard remembers a press. */
export const SETTLE_MS = 900;

/**
 * Taps one spot of a `hasty` page with touch twice, `gap` ms apart by the taps' own times, however
 * busy the machine is. Returns what `between` gave just before the second tap.
 */
export async function tapTwice(page, target, gap, between = () => undefined) {
  await target.waitFor();
  await sleep(SETTLE_MS);
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now();
  async function tap(delay) {
    const timestamp = (began + delay) / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
  }
  await tap(0);
  await sleep(gap);
  const seen = await between();
  await tap(gap);
  await sleep(100);
  await devtools.detach();
  return seen;
}
