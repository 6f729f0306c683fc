import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { button, log, PHONE, press, scrollsSideways, sees, useSite } from './harness/index.js';

const { server, visit } = useSite();
const tolerate = /WebSocket connection to .* failed/;

const prompt = (page) => page.getByRole('region', { name: 'Your move' });
const standings = (page) => page.getByRole('region', { name: 'Standings' });

/** A phone has its log in a sheet. */
async function logged(page) {
  const opener = page.getByRole('region', { name: 'News' }).getByRole('button');
  const inSheet = await opener.isVisible();
  if (inSheet) await opener.click();
  await log(page).waitFor();
  const lines = await log(page).getByRole('listitem').allInnerTexts();
  if (inSheet) await press(page, 'Close');
  return lines;
}

/** Presses whichever of these buttons is on offer, for each page in turn, until `done`. */
async function playUntil(pages, name, done) {
  while (!(await done())) {
    for (const page of pages) {
      const move = prompt(page).getByRole('button', { name, disabled: false }).first();
      // A bot's move may take the button away between the look and the click.
      if (await move.count()) await move.click({ timeout: 1000 }).catch(() => {});
      const confirm = button(page.getByRole('dialog'), 'Go bankrupt');
      if (await confirm.count()) await confirm.click();
    }
  }
}

test('two people and two bots play Tycoon to the end, through a crash in an auction', async () => {
  const ann = await visit('', { tolerate });
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by link');
  await ann.getByLabel('Bot pace').selectOption('Instant');
  await ann.getByText('House rules').click();
  await ann.getByLabel('Round limit').fill('20');
  await press(ann, 'Start the match');

  const link = await ann.getByLabel('Invitation link').inputValue();
  const id = link.split('/').at(-1);
  const bob = await visit(link, { tolerate, viewport: PHONE });
  await bob.getByLabel('Your name').fill('Bob');
  await press(bob, 'Join the match');

  const pages = [ann, bob];
  for (const page of pages) {
    await prompt(page).waitFor();
    await page.evaluate(() => (window.neverReloaded = true));
  }
  const { seats } = await server.api(`matches/${id}`);
  expect(seats.map(({ name, bot }) => (bot ? 'bot' : name))).toEqual(['Ann', 'Bob', 'bot', 'bot']);

  // The dice are real. Both decline every deed, so an auction is all but certain in twenty rounds.
  const frame = () => server.api(`matches/${id}/frame`);
  await playUntil(pages, /^(Roll|Decline|End turn)/, async () => (await frame()).view.auction);
  await ann.getByLabel('Your bid').fill('777');
  await press(ann, 'Bid');
  await sees(prompt(bob), 'Ann leads with 777.');

  await server.kill();
  for (const page of pages) await sees(page, 'Connection lost');
  await bob.getByLabel('Your bid').fill('778');
  await press(bob, 'Bid');
  await server.start();

  await sees(prompt(ann), 'Bob leads with 778.');
  for (const page of pages) await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  await press(ann, 'Pass');
  await sees(log(ann), /Bob wins .* at auction for 778/);
  const bids = (await logged(bob)).filter((line) => /bids 77[78]/.test(line));
  expect(bids.map((line) => line.trim())).toEqual(['Bob bids 778.', 'Ann bids 777.']);

  const anyMove = /^(Roll|Buy|Decline|Pass|End turn|Keep it|Mortgage|Sell|Go bankrupt)/;
  await playUntil(pages, anyMove, () => standings(ann).isVisible());

  const { status, result } = await frame();
  expect(status).toBe('finished');
  for (const page of pages) {
    const annsPlace = standings(page).getByRole('listitem').filter({ hasText: 'Ann' });
    expect(parseInt(await annsPlace.innerText())).toBe(result.ranks[0]);
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  }
  expect(await logged(bob)).toEqual(await logged(ann));
  expect(await scrollsSideways(bob)).toBe(false);

  const [download] = await Promise.all([
    ann.waitForEvent('download'),
    ann.getByRole('link', { name: 'Download the record' }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path())).game).toBe('tycoon');
}, 240_000);
