import { expect, onTestFinished, test } from 'vitest';
import { dialog, log, PLAIN_HOST, press, sees, useSite } from './harness/index.js';
import { stallingProxy, subPathProxy } from './harness/proxy.js';

const site = useSite();

test('the log reaches back to the first turn after a reload', async () => {
  // Each throw of 4 and 6 leads to a corner, where nothing is asked.
  const practice = { position: {}, dice: Array(200).fill([4, 6]).flat() };
  const match = await site.match(['Ann', 'Bob'], { practice });
  const ann = await match.open(0);
  for (let turn = 0; turn < 50; turn++) {
    await match.act(turn % 2, { type: 'roll' });
    await match.act(turn % 2, { type: 'end_turn' });
  }
  const wholeLog = async () => {
    await sees(log(ann), 'Round 26 begins.');
    await press(ann, 'Show back to the first turn');
    return (await log(ann).getByRole('listitem').allTextContents()).map((line) => line.trim());
  };
  const live = await wholeLog();
  await ann.reload();
  expect(await wholeLog()).toEqual(live);
  expect(live.slice(-3)).toEqual(['Ann throws 4 and 6.', 'Ann takes a turn.', 'Round 1 begins.']);
});

test('a stalled link is noticed, and the page catches up and sends what it held', async () => {
  const proxy = await stallingProxy(site.server.port);
  onTestFinished(proxy.close);
  const position = { deeds: [{ square: 5, owner: 1 }] };
  const match = await site.match(['Ann', 'Bob'], { practice: { position, dice: [4, 6] } });
  const ann = await match.open(0, { root: proxy.url, tolerate: /WebSocket/ });
  await sees(ann, 'Your turn');

  proxy.stall();
  await match.act(1, { type: 'mortgage', square: 5 });
  await press(ann, 'Roll the dice');
  await sees(ann, 'Connection lost');
  proxy.mend();

  await sees(log(ann), 'Ann throws 4 and 6.');
  expect(await log(ann).getByText('Bob mortgages Harbour Station').count()).toBe(1);
  expect(await ann.getByText('Connection lost').count()).toBe(0);
});

test('pages, invitations and sockets work on plain HTTP under a sub-path', async () => {
  const proxy = await subPathProxy(site.server.port);
  onTestFinished(proxy.close);
  const root = `http://${PLAIN_HOST}:${proxy.port}/games/`;
  const ann = await site.visit(root);
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by link');
  await press(ann, 'Start the match', 'Copy');
  await sees(ann, 'Copied.');
  const link = await ann.getByLabel('Invitation link').inputValue();
  expect([link, link.startsWith(`${root}m/`)]).toEqual([ann.url(), true]);

  const bob = await site.visit(link);
  await bob.getByLabel('Your name').fill('Bob');
  await press(bob, 'Join the match');
  for (const page of [ann, bob]) await sees(log(page), 'Round 1 begins.');
  await ann.goBack();
  await sees(ann, 'Your matches');
});

test('a seat that ran out of time is taken back from its stand-in', async () => {
  const clock = { ask_seconds: 2, bank_seconds: 0 };
  const practice = { position: {}, dice: [4, 6] };
  const match = await site.match(['Ann', 'Bob'], { clock, practice });
  const ann = await match.open(0);
  await ann.getByRole('timer').first().waitFor();
  await sees(ann, 'a bot is playing for Ann');
  await press(ann, 'Take the seat back');
  await ann.getByText('a bot is playing for Ann').waitFor({ state: 'hidden' });
  expect((await site.server.api(`matches/${match.id}`)).seats[0].stand_in).toBe(false);
});

test('names stay text', async () => {
  const name = '<img src=x><i>Eve';
  const match = await site.match([name, 'Bob'], { practice: { position: {} } });
  const bob = await match.open(1);
  await sees(log(bob), `${name} takes a turn.`);
  await press(bob, 'Trade');
  expect(await dialog(bob).getByRole('option').innerText()).toBe(name);
  expect(await bob.locator('main img, main i').count()).toBe(0);
});

test('a token that the server does not know is replaced', async () => {
  const player = { id: crypto.randomUUID(), name: 'Ann', token: 'from another database' };
  const page = await site.visit('', { player, tolerate: /status of 401/ });
  expect(await page.getByLabel('Your name').inputValue()).toBe('Ann');
  await press(page, 'Start the match');
  await page.getByRole('region', { name: 'Your move' }).waitFor();
  await page.getByRole('link', { name: 'Rondel' }).click();
  await page.getByRole('link', { name: /In play|Your turn/ }).click();
  await sees(page.getByRole('list', { name: 'Players' }), 'Ann');
});

test('a cancelled match, a missing one and a wrong address each say so', async () => {
  const match = await site.match(['Ann'], { seats: ['me', 'open'] });
  const [ann, visitor] = [await match.open(0), await site.visit(`m/${match.id}`)];
  await sees(ann, 'This link works only on this computer.');
  await press(ann, 'Copy');
  await sees(ann, 'Copied.');
  await sees(visitor, 'Or stay on this page to watch.');
  await press(ann, 'Cancel the match');
  await press(dialog(ann), 'Cancel the match');
  await sees(visitor, 'This match was cancelled');

  const lost = await site.visit(`m/${crypto.randomUUID()}`, { tolerate: /status of 404/ });
  await sees(lost, 'There is no such match');
  await lost.goto(`${site.server.url}no/such/page`);
  await sees(lost, 'There is no such page');
  await lost.getByRole('link', { name: 'Go to the front page' }).click();
  expect(lost.url()).toBe(site.server.url);
});

test('a match that ends at the limit of entries says why', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await site.visit('');
  // The server's own tests play the 100,000 entries.
  await page.routeWebSocket(/api\/ws/, (near) => {
    const ended = '"status":"abandoned","too_long":true';
    near.connectToServer().onMessage((it) => near.send(it.replace('"status":"playing"', ended)));
  });
  await page.goto(`${site.server.url}m/${match.id}`);
  await sees(page, 'This match grew too long');
});
