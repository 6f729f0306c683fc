import { expect, test } from 'vitest';
import { button, dialog, log, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite();

const practise = (position, dice = []) =>
  site.match(['Ann', 'Bob'], { practice: { position, dice } });
const owned = (owner, ...squares) => squares.map((square) => ({ square, owner }));
const prompt = (page) => page.getByRole('region', { name: 'Your move' });
const news = (page) => page.getByRole('region', { name: 'News' });
const square = (page, name) =>
  page.getByRole('region', { name: 'Board' }).getByRole('button', { name });

test('rolling, buying and ending the turn', async () => {
  const match = await practise({}, [1, 2]);
  const ann = await match.open(0, { viewport: PHONE });
  await sees(ann, 'Practice match');
  await expect.poll(() => ann.title()).toBe('Your turn · Rondel');
  await press(ann, 'Roll the dice', 'Buy for 60', 'End turn');
  await sees(ann, 'Waiting for Bob');
  await square(ann, 'Tar Alley, owned by Ann, with Ann').waitFor();
  expect((await match.view()).players[0].cash).toBe(1440);
});

test('a second tap on the place of the throw does not buy the deed', async () => {
  const match = await practise({}, [1, 2]);
  const ann = await match.open(0);
  const { x, y, width, height } = await button(ann, 'Roll the dice').boundingBox();
  await press(ann, 'Roll the dice');
  await button(ann, 'Buy for 60').waitFor();
  await ann.mouse.click(x + width / 2, y + height / 2);
  await press(ann, 'Decline');
  await sees(log(ann), 'Ann declines Tar Alley.');
});

test('rent, a visit to the jail and an arrest are told in the prompt and the news', async () => {
  const match = await practise({ deeds: owned(1, 6) }, [3, 3, 2, 2, 1, 1]);
  const ann = await match.open(0, { viewport: PHONE });
  for (const [heading, line] of [
    ['You paid 6 to Bob in rent for', 'Ann pays 6 in rent to Bob'],
    ['You are just visiting the jail', 'Ann is just visiting the jail.'],
    ['You were sent to jail', 'Ann throws one double too many'],
  ]) {
    await press(ann, 'Roll the dice');
    await sees(prompt(ann), heading);
    await sees(news(ann), line);
  }
});

test('an auction takes quick bids, any amount, a mortgage and a pass', async () => {
  const match = await practise({ players: [{}, { cash: 40 }], deeds: owned(1, 5) }, [1, 2]);
  const [ann, bob] = [await match.open(0), await match.open(1)];
  await press(ann, 'Roll the dice', 'Decline');
  const pass = await button(bob, 'Pass').boundingBox();
  await press(ann, 'Bid 50');
  await sees(bob, 'Ann leads with 50.');
  expect(await button(bob, 'Pass').boundingBox()).toEqual(pass);
  expect(await bob.getByLabel('Your bid').isDisabled()).toBe(true);
  await press(bob, 'My deeds', 'Mortgage for 100', 'Close');
  await bob.getByLabel('Your bid').fill('73');
  await press(bob, 'Bid');
  await press(ann, 'Pass');
  await sees(news(ann), 'Bob wins Tar Alley at auction for 73.');
  await sees(prompt(ann), 'Bob won Tar Alley for 73');
  expect((await match.view()).players[1].cash).toBe(67);
});

test('a fine or a release card opens the jail', async () => {
  const players = [{ jailed: true }, { jailed: true, release_cards: ['X11'] }];
  const match = await practise({ players }, [4, 6]);
  const [ann, bob] = [await match.open(0), await match.open(1)];
  await sees(ann, 'You are in jail');
  expect(await button(ann, 'Use a release card').isDisabled()).toBe(true);
  await press(ann, 'Pay the fine of 50', 'Roll the dice', 'End turn');
  await press(bob, 'Use a release card');
  await sees(log(bob), 'Bob leaves jail with a release card.');
  expect((await match.view()).players).toMatchObject([
    { cash: 1450, at: 20 },
    { jailed: false, release_cards: [] },
  ]);
});

test('a deed card builds, sells, mortgages and lifts, out of turn', async () => {
  const match = await practise({ deeds: owned(1, 1, 3) });
  const bob = await match.open(1, { viewport: PHONE });
  await square(bob, 'Eel Lane').click();
  await press(bob, 'Build for 50');
  await square(bob, 'Eel Lane, owned by Bob, 1 house').waitFor();
  expect(await button(bob, 'Build for 50').isDisabled()).toBe(true);
  await press(bob, 'Sell for 25', 'Mortgage for 30');
  await sees(dialog(bob), 'Mortgaged by Bob');
  await press(bob, 'Lift for 33');
  await sees(dialog(bob), 'Owned by Bob');
  expect((await match.view()).players[1].cash).toBe(1500 - 50 + 25 + 30 - 33);
});

test('each order in the list of deeds keeps its place', async () => {
  const match = await practise({ deeds: owned(0, 1, 3) });
  const ann = await match.open(0, { viewport: PHONE });
  await press(ann, 'My deeds');
  const orders = dialog(ann).getByRole('group', { name: 'Eel Lane' });
  const places = () =>
    orders
      .getByRole('button')
      .evaluateAll((all) => all.map((it) => [it.innerText, it.getBoundingClientRect().toJSON()]));
  const before = await places();
  for (const [order, undo] of [
    ['Build for 50', 'Sell for 25'],
    ['Mortgage for 30', 'Lift for 33'],
  ]) {
    await press(orders, order);
    await orders.getByRole('button', { name: undo, disabled: false }).waitFor();
    expect(await places()).toEqual(before);
    await press(orders, undo);
  }
});

test('offers are refused, rejected, withdrawn, countered and accepted', async () => {
  const players = [{ release_cards: ['X11'] }, {}];
  const match = await practise({ players, deeds: [...owned(0, 1), ...owned(1, 39)] });
  const [ann, bob] = [await match.open(0), await match.open(1, { viewport: PHONE })];
  const side = (page, name) => dialog(page).getByRole('group', { name });
  const askForAurora = async () => {
    await side(ann, 'You get').getByLabel('Aurora Parade').check();
    await press(ann, 'Send the offer');
  };

  await press(ann, 'Trade');
  await side(ann, 'You give').getByLabel('Cash').fill('5');
  await press(ann, 'Send the offer');
  await sees(dialog(ann), 'there are no loans');
  await askForAurora();
  await press(bob, '1 offer', 'Close', '1 offer', 'Reject');
  await sees(news(ann), 'Bob rejects the offer from Ann.');

  await press(ann, 'Trade');
  await askForAurora();
  await press(ann, '1 offer', 'Withdraw');
  await sees(news(bob), 'Ann withdraws the offer to Bob.');

  await press(ann, 'Trade');
  await side(ann, 'You give').getByLabel('Eel Lane').check();
  await askForAurora();
  await press(bob, '1 offer', 'Counter');
  await side(bob, 'You get').getByLabel('Cash').fill('300');
  await side(bob, 'You get').getByLabel('Release card').check();
  await press(bob, 'Send the offer');
  await sees(news(ann), 'Bob instead offers');
  await press(ann, '1 offer', 'Accept');
  await sees(news(bob), 'Bob trades Aurora Parade to Ann for Eel Lane');
  expect(await match.view()).toMatchObject({
    offers: [],
    deeds: [...owned(1, 1), ...owned(0, 39)],
    players: [{ cash: 1200 }, { cash: 1800, release_cards: ['X11'] }],
  });
});

test('a sheet notices that its offer has changed or gone', async () => {
  const match = await practise({ deeds: owned(0, 1) });
  const offer = (cash, replaces) =>
    match.act(0, { type: 'offer', to: 1, give: { squares: [1] }, take: { cash }, replaces });
  await offer(90);
  const bob = await match.open(1, { viewport: PHONE });
  await press(bob, '1 offer');
  await offer(900, 1);
  await sees(dialog(bob), 'Ann instead offers Eel Lane to Bob for 900');
  expect(await button(bob, 'Accept').isDisabled()).toBe(true);

  await press(bob, 'See the new offer', 'Counter');
  await offer(80, 2);
  await sees(dialog(bob), 'The offer has changed.');
  expect(await button(bob, 'Send the offer').isDisabled()).toBe(true);
  await press(bob, 'Go on with my draft', 'Send the offer');
  await dialog(bob).waitFor({ state: 'hidden' });
  expect((await match.view()).offers).toMatchObject([{ id: 4, from: 1 }]);

  await press(bob, '1 offer', 'Amend');
  await match.act(0, { type: 'reject', offer: 4 });
  await sees(dialog(bob), 'The offer is no longer open. Ann rejects the offer from Bob.');
  expect(await button(bob, 'Send the offer').isDisabled()).toBe(true);
});

test('the receiver of mortgaged deeds keeps one mortgage and lifts the other', async () => {
  const deeds = owned(0, 5, 15).map((deed) => ({ ...deed, mortgaged: true }));
  const match = await practise({ deeds });
  await match.act(0, { type: 'offer', to: 1, give: { squares: [5, 15] } });
  const bob = await match.open(1);
  await press(bob, '1 offer');
  await sees(dialog(bob), 'costs you 20 in interest');
  await press(bob, 'Accept');
  await sees(bob, 'Harbour Station comes to you mortgaged');
  await press(bob, 'Keep it for 10');
  await sees(bob, 'Orchard Station comes to you mortgaged');
  await press(bob, 'Lift the mortgage for 110');
  await sees(bob, 'Waiting for Ann');
  expect((await match.view()).deeds).toMatchObject([{ mortgaged: true }, { mortgaged: false }]);
});

test('a debtor who can pay is shown how, and cannot go bankrupt', async () => {
  const match = await practise({ players: [{ cash: 10 }, {}], deeds: owned(0, 5, 15) }, [1, 3]);
  const ann = await match.open(0);
  await press(ann, 'Roll the dice');
  await sees(prompt(ann), 'You owe the bank 200 in tax at Harbour Dues');
  await sees(prompt(ann), 'You have 10, and are 190 short.');
  expect(await button(ann, 'Go bankrupt').isDisabled()).toBe(true);
  await ann.getByRole('button', { name: /^Mortgage / }).click();
  await sees(ann, 'You have 110, and are 90 short.');
  await press(ann, 'My deeds');
  await dialog(ann).getByRole('button', { name: 'Mortgage for 100', disabled: false }).click();
  await press(ann, 'Close');
  await sees(log(ann), 'Ann pays 200 in tax.');
  expect((await match.view()).debt).toBeNull();
});

test.for([
  ['Go bankrupt', 'Ann is bankrupt'],
  ['Resign', 'Ann resigns'],
])('%s needs confirming, which no stray key does', async ([action, sentence]) => {
  const match = await practise({ players: [{ cash: 10 }, {}] }, [1, 3]);
  const ann = await match.open(0);
  await press(ann, 'Roll the dice');
  await sees(ann, 'You owe the bank 200');

  await press(ann, action);
  await dialog(ann).waitFor();
  await ann.keyboard.press('Enter');
  await dialog(ann).waitFor({ state: 'hidden' });
  await press(ann, action, 'Keep playing');
  expect((await match.view()).players[0].out).toBe(false);

  await press(ann, action);
  await press(dialog(ann), action);
  await sees(ann, 'Bob wins');
  await sees(log(ann), sentence);
});
