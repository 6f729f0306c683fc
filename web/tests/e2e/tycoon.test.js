import { expect, test } from 'vitest';
import { button, dialog, log, PHONE, press, sees, useSite } from './harness/index.js';

const site = useSite();

const practise = (position, dice = []) =>
  site.match(['Ann', 'Bob'], { practice: { position, dice } });
const owned = (owner, ...squares) => squares.map((square) => ({ square, owner }));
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

test('a double click on the throw does not buy the deed', async () => {
  const match = await practise({}, [1, 2]);
  const ann = await match.open(0);
  await press(ann, 'Roll the dice');
  await button(ann, 'Buy for 60').hover();
  await ann.mouse.down({ clickCount: 2 });
  await ann.mouse.up({ clickCount: 2 });
  await press(ann, 'Decline');
  await sees(log(ann), 'Ann declines Tar Alley.');
});

test('an auction takes quick bids, any amount, a mortgage and a pass', async () => {
  const match = await practise({ players: [{}, { cash: 40 }], deeds: owned(1, 5) }, [1, 2]);
  const [ann, bob] = [await match.open(0), await match.open(1)];
  await press(ann, 'Roll the dice', 'Decline', 'Bid 50');
  await sees(bob, 'Ann leads with 50.');
  expect(await button(bob, 'Bid').isDisabled()).toBe(true);
  await press(bob, 'My deeds', 'Mortgage for 100', 'Close');
  await bob.getByLabel('Your bid').fill('73');
  await press(bob, 'Bid');
  await press(ann, 'Pass');
  await sees(log(ann), 'Bob wins Tar Alley at auction for 73.');
  expect((await match.view()).players[1].cash).toBe(67);
});

test('a fine or a release card opens the jail', async () => {
  const players = [{ jailed: true }, { jailed: true, release_cards: ['X11'] }];
  const match = await practise({ players }, [4, 6]);
  const [ann, bob] = [await match.open(0), await match.open(1)];
  await sees(ann, 'You are in jail');
  expect(await button(ann, 'Use a release card').count()).toBe(0);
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
  await press(bob, 'Sell a building for 25', 'Mortgage for 30');
  await sees(dialog(bob), 'Mortgaged by Bob');
  await press(bob, 'Lift the mortgage for 33');
  await sees(dialog(bob), 'Owned by Bob');
  expect((await match.view()).players[1].cash).toBe(1500 - 50 + 25 + 30 - 33);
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
  await press(bob, 'Reject');
  await sees(log(ann), 'Bob rejects the offer from Ann.');

  await press(ann, 'Trade');
  await askForAurora();
  await press(ann, 'Withdraw');
  await sees(log(bob), 'Ann withdraws the offer to Bob.');

  await press(ann, 'Trade');
  await side(ann, 'You give').getByLabel('Eel Lane').check();
  await askForAurora();
  await press(bob, 'Counter');
  await side(bob, 'You get').getByLabel('Cash').fill('300');
  await side(bob, 'You get').getByLabel('Release card').check();
  await press(bob, 'Send the offer');
  await press(ann, 'Accept');
  await sees(log(bob), 'Bob trades Aurora Parade to Ann for Eel Lane');
  expect(await match.view()).toMatchObject({
    offers: [],
    deeds: [...owned(1, 1), ...owned(0, 39)],
    players: [{ cash: 1200 }, { cash: 1800, release_cards: ['X11'] }],
  });
});

test('the receiver of mortgaged deeds keeps one mortgage and lifts the other', async () => {
  const deeds = owned(0, 5, 15).map((deed) => ({ ...deed, mortgaged: true }));
  const match = await practise({ deeds });
  await match.act(0, { type: 'offer', to: 1, give: { squares: [5, 15] } });
  const bob = await match.open(1);
  await press(bob, 'Accept');
  await sees(bob, 'Harbour Station comes to you mortgaged');
  await press(bob, 'Keep the mortgage');
  await sees(bob, 'Orchard Station comes to you mortgaged');
  await press(bob, 'Lift the mortgage for 110');
  await sees(bob, 'Waiting for Ann');
  expect((await match.view()).deeds).toMatchObject([{ mortgaged: true }, { mortgaged: false }]);
});

test('a debtor who can pay is shown how, and cannot go bankrupt', async () => {
  const match = await practise({ players: [{ cash: 10 }, {}], deeds: owned(0, 5, 15) }, [1, 3]);
  const ann = await match.open(0);
  await press(ann, 'Roll the dice');
  await sees(ann, 'Still to raise: 190.');
  expect(await button(ann, 'Go bankrupt').count()).toBe(0);
  await ann.getByRole('button', { name: /^Mortgage / }).click();
  await sees(ann, 'Still to raise: 90.');
  await press(ann, 'My deeds', 'Mortgage for 100', 'Close');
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
