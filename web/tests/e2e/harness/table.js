// Pressing the places and pieces of a table that is made of parts.

import { vi } from 'vitest';

export const TOUCH = { viewport: { width: 390, height: 720 }, hasTouch: true };

export const place = (page, name) => page.locator(`[data-place="${name}"]`);

export async function tap(page, ...places) {
  for (const name of places) await place(page, name).tap();
}

/** The places on which a press would now do this, such as `lift` or `land`. */
export const placesTo = async (page, does) =>
  (
    await page
      .locator(`[data-does="${does}"]`)
      .evaluateAll((all) => all.map((it) => it.dataset.place))
  ).sort();

export const piece = (page, name) => page.getByRole('img', { name });

/** Opens a seat's page. `sent` collects the commands that it sends, and `errors` the refusals' codes. */
export async function sit(match, seat, settings) {
  const [sent, errors] = [[], []];
  const prepare = (page) =>
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => {
        const { type, command } = JSON.parse(payload);
        if (type === 'act') sent.push(command);
      });
      socket.on('framereceived', ({ payload }) => {
        const { type, code } = JSON.parse(payload);
        if (type === 'error') errors.push(code);
      });
    });
  const page = await match.open(seat, { ...TOUCH, prepare, ...settings });
  await page.locator('[data-part="prompt"]').waitFor();
  const sends = async (count) => (await vi.waitUntil(() => sent.length >= count, 60_000)) && sent;
  return { page, sent, sends, errors };
}

/**
 * Runs in the page. Where a hasty newcomer would tap next, given a number from 0 to 1: on whatever
 * finishes the move in hand, and else on anything but a form. Null if nothing is.
 * `keepsToTable` leaves buttons such as Pass alone while the table has anything to press.
 */
export function nextTap([chance, keepsToTable]) {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (it) => it.ariaDisabled !== 'true' && it.checkVisibility({ visibilityProperty: true }),
    );
  const buttons = all(
    '[data-part="prompt"] button:not([aria-haspopup], [data-called], [data-repeat], form *)',
  );
  const untried = (it) => it.ariaPressed !== 'true';
  const [onTable, inPrompt] = [all('[data-piece]').filter(untried), buttons.filter(untried)];
  const kinds = [
    all('[data-confirm]'),
    all('[data-does="land"]'),
    onTable.length && (keepsToTable || chance < 0.9) ? onTable : inPrompt,
    onTable,
  ];
  const offered = kinds.find((it) => it.length);
  const chosen = offered?.[Math.floor(chance * 997) % offered.length];
  if (!chosen || document.querySelector('[aria-busy="true"]')) return null;
  const { x, y, width, height } = chosen.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
