import { expect, test } from 'vitest';
import { button, log, press, sees, useSite } from './harness/index.js';

const site = useSite();

const MOVING = { reducedMotion: 'no-preference' };
const board = (page) => page.getByRole('region', { name: 'Board' });
const mainAction = (page) => page.locator('[data-main-action]');

/** Ann is about to throw 3 and land on Bob's Tar Alley. */
const beforeRent = () =>
  site.match(['Ann', 'Bob'], {
    practice: { position: { deeds: [{ square: 3, owner: 1 }] }, dice: [1, 2] },
  });

/** Keeps each state that the page shows: where Ann is, her cash, and the main action. */
async function film(page) {
  await board(page).waitFor();
  await page.evaluate(() => {
    const words = (selector) => document.querySelector(selector)?.textContent.trim();
    const shoot = () => {
      const squares = [...document.querySelectorAll('[aria-label="Board"] button')].map(
        (it) => it.textContent,
      );
      const where = squares.find((it) => it.includes('with Ann')).split(',')[0];
      const still = [where, words('.cash'), words('[data-main-action]') ?? ''].join(' | ');
      if (still !== window.stills.at(-1)) window.stills.push(still);
    };
    window.stills = [];
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(shoot).observe(document.body, all);
    shoot();
  });
  return () => page.evaluate(() => window.stills);
}

test('the token walks before the rent is paid and the next ask shows', async () => {
  const match = await beforeRent();
  const ann = await match.open(0, MOVING);
  const stills = await film(ann);
  // On a busy machine real time would pass over steps, as it should.
  await ann.clock.install();
  await ann.clock.pauseAt(Date.now() + 60_000);
  await match.act(0, { type: 'roll' });
  await sees(ann, 'One moment…');
  for (let tick = 0; tick < 25; tick++) await ann.clock.runFor(80);
  expect(await stills()).toEqual([
    'Town Gate | 1,500 | Roll the dice',
    'Town Gate | 1,500 | ',
    'Eel Lane | 1,500 | ',
    'Town Post | 1,500 | ',
    'Tar Alley | 1,500 | ',
    'Tar Alley | 1,496 | End turn',
  ]);
});

test('with reduced motion the result comes at once', async () => {
  const match = await beforeRent();
  const [ann, bob] = [await match.open(0), await match.open(1, MOVING)];
  const stills = await film(ann);
  await press(ann, 'Roll the dice');
  await button(ann, 'End turn').waitFor();
  expect(await stills()).toEqual([
    'Town Gate | 1,500 | Roll the dice',
    'Tar Alley | 1,496 | End turn',
  ]);
  await sees(log(bob), 'Ann pays 4 in rent to Bob');
});

test('after a burst of moves both pages end on the server’s view', async () => {
  const squares = [3, 6, 9, 12, 15, 18, 21, 24, 27];
  const dice = squares.flatMap(() => [1, 2, 1, 2]);
  const position = { deeds: squares.map((square, nth) => ({ square, owner: nth % 2 })) };
  const match = await site.match(['Ann', 'Bob'], { practice: { position, dice } });
  const pages = [await match.open(0, MOVING), await match.open(1, MOVING)];
  for (const page of pages) await board(page).waitFor();
  for (let turn = 0; turn < 2 * squares.length; turn++) {
    await match.act(turn % 2, { type: 'roll' });
    await match.act(turn % 2, { type: 'end_turn' });
  }
  const cash = (await match.view()).players.map((it) => it.cash.toLocaleString('en'));
  for (const page of pages) {
    await sees(log(page), 'Round 10 begins.');
    await button(board(page), /^Amber Arcade, owned by Ann, with Ann.* Bob,/).waitFor();
    expect(await page.locator('.cash').allInnerTexts()).toEqual(cash);
  }
  await expect.poll(() => mainAction(pages[0]).innerText()).toBe('Roll the dice');
  expect(await mainAction(pages[1]).count()).toBe(0);
});

test('a held key answers one ask, and the focus stays on the main action', async () => {
  const match = await site.match(['Ann', 'Bob'], { practice: { dice: [1, 2], position: {} } });
  const ann = await match.open(0, MOVING);
  await mainAction(ann).focus();
  await ann.keyboard.down('Enter');
  await ann.getByRole('button', { name: 'Buy for 60', disabled: false }).waitFor();
  await ann.keyboard.down('Enter');
  await ann.keyboard.up('Enter');
  expect(await ann.locator(':focus').innerText()).toBe('Buy for 60');
  await press(ann, 'Decline');
  await sees(log(ann), 'Ann declines Tar Alley.');
});
