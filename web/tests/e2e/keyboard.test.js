import { expect, test } from 'vitest';
import { button, dialog, log, sees, useSite } from './harness/index.js';

const site = useSite();
const READY = '[data-main-action]:not([aria-disabled="true"]):focus, dialog :focus';

const focused = (target) => target.evaluate((element) => element === document.activeElement);

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 120; presses++) {
    if (await focused(target)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Tabs to `target`, and there presses a key or types. */
async function use(page, target, { key, words }) {
  await tabTo(page, target);
  await (key ? page.keyboard.press(key) : page.keyboard.type(words));
}

test('a match of Tycoon is played by keyboard alone, from the front page to the standings', async () => {
  const page = await site.visit('');
  await use(page, page.getByLabel('Your name').last(), { words: 'Kay' });
  await use(page, page.locator('summary', { hasText: 'House rules' }), { key: 'Enter' });
  await use(page, page.getByRole('spinbutton', { name: /round/i }), { words: '10' });
  await use(page, page.getByLabel('Bot pace'), { key: 'End' });
  await use(page, button(page, 'Start the match'), { key: 'Enter' });

  // From here the page itself must keep the focus on whatever is to be done next.
  const standings = page.getByRole('region', { name: 'Standings' });
  for (;;) {
    await page.waitForFunction((ready) => document.querySelector(ready), READY);
    if (await standings.count()) break;
    if (await dialog(page).count()) await tabTo(page, button(dialog(page), 'Go bankrupt'));
    await page.keyboard.press('Enter');
  }

  await expect.poll(() => focused(standings.getByRole('heading').first())).toBe(true);
  await sees(standings, 'Kay');
  const id = page.url().split('/').at(-1);
  const { entries, options } = await site.server.api(`matches/${id}/record`);
  const mine = entries.filter(({ seat, kind }) => seat === 0 && kind === 'answer');
  expect(options.max_rounds).toBe(10);
  expect(new Set(mine.map(({ author }) => author))).toEqual(new Set(['player']));
  expect(mine.map(({ command }) => command.type)).toEqual(
    expect.arrayContaining(['roll', 'end_turn']),
  );
}, 300_000);

test('the focus is led from one main action to the next', async () => {
  const match = await site.match(['Ann', 'Bob'], { practice: { position: {}, dice: [1, 2] } });
  const ann = await match.open(0);
  for (const name of ['Roll the dice', 'Buy for 60', 'End turn']) {
    await expect.poll(() => focused(button(ann, name))).toBe(true);
    await ann.keyboard.press('Enter');
  }
});

test('a main action that changes under the focus is announced', async () => {
  const deeds = [5, 15].map((square) => ({ square, owner: 0 }));
  const position = { players: [{ cash: 10 }, {}], deeds };
  const match = await site.match(['Ann', 'Bob'], { practice: { position, dice: [1, 3] } });
  await match.act(0, { type: 'roll' });
  const ann = await match.open(0);
  await expect.poll(() => focused(button(ann, 'Mortgage Harbour Station for 100'))).toBe(true);
  await ann.keyboard.press('Enter');
  await sees(ann.getByRole('log'), 'Next: Mortgage Orchard Station for 100.');
});

test('an ask takes an idle focus, but not from a field or a dialog', async () => {
  const practice = { position: {}, dice: Array(10).fill([4, 6]).flat() };
  const match = await site.match(['Ann', 'Bob'], { practice });
  const bob = await match.open(1);
  let minutes = 0;
  async function turnComes(expected) {
    await bob.clock.setSystemTime(Date.now() + ++minutes * 60_000);
    for (const type of ['roll', 'end_turn']) await match.act(0, { type });
    await bob.getByRole('button', { name: 'Roll the dice', disabled: false }).waitFor();
    await sees(bob.getByRole('log'), 'Bob, it is your move.');
    expect(await focused(expected)).toBe(true);
    for (const type of ['roll', 'end_turn']) await match.act(1, { type });
    await sees(bob, 'Waiting for Ann');
  }

  await tabTo(bob, button(bob, 'More'));
  await turnComes(button(bob, 'Roll the dice'));

  const message = bob.getByRole('textbox', { name: 'Message' });
  await use(bob, message, { words: 'half a thou' });
  await turnComes(message);

  await use(bob, button(bob, 'Rules'), { key: 'Enter' });
  await turnComes(button(dialog(bob), 'Close'));
  await sees(log(bob), 'Round 4 begins.');
});
