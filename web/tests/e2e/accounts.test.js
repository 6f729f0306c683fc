import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, arrival, enter, openProfile, PASSWORD, stored } from './harness/people.js';

const { server, visit, match } = useSite();

const REFUSED = /status of 4\d\d/;

const whoIs = (player) => server.api('players/me', undefined, player);
const mine = (page) => page.getByRole('region', { name: 'Your matches' }).getByRole('link');

test('a guest becomes an account in mid-match, and carries on from another device', async () => {
  await account(server, 'Taken');
  const phone = await visit('', { viewport: PHONE, tolerate: REFUSED });
  await press(phone, 'Play Tycoon against bots');
  const { id } = await arrival(server, phone);
  await button(phone, 'Roll the dice').waitFor();
  await press(phone, 'Name, account and language', 'Create an account');
  await enter(phone, 'taken', PASSWORD, 'Create the account');
  await sees(dialog(phone), 'That name is taken');
  await fits(phone);
  await enter(phone, '<i>Ann', PASSWORD, 'Create the account');
  await dialog(phone).waitFor({ state: 'detached' });
  await button(phone, 'Roll the dice').waitFor();

  const desk = await visit('', { tolerate: REFUSED });
  await press(desk, 'Sign in');
  await enter(desk, '<i>Ann', 'not the password', 'Sign in');
  await sees(dialog(desk), 'do not match any account');
  await enter(desk, '<i>Ann', PASSWORD, 'Sign in');
  expect(await mine(desk).getAttribute('href')).toBe(`${server.url}m/${id}`);

  const session = await stored(desk);
  await openProfile(desk);
  await fits(desk);
  await press(desk, 'Sign out');
  await button(desk, 'Sign in').waitFor();
  expect([await stored(desk), await mine(desk).count()]).toEqual([null, 0]);
  expect(await desk.getByLabel('Your name').inputValue()).not.toBe('<i>Ann');
  await expect(whoIs(session)).rejects.toThrow('unauthorized');
  expect(await whoIs(await stored(phone))).toMatchObject({ name: '<i>Ann', account: true });
});

test('signing in takes a guest’s matches along, and says so first', async () => {
  const bea = await account(server, 'Bea');
  const table = await match(['Guest', 'Other'], { practice: { position: {} } });
  const [page, other] = await Promise.all([table.open(0, { viewport: PHONE }), table.open(1)]);
  await press(page, 'Name, account and language', 'Sign in');
  await sees(dialog(page), 'The unfinished matches of Guest, the guest in this browser, become');
  await fits(page);
  await enter(page, 'Bea', PASSWORD, 'Sign in');
  await dialog(page).waitFor({ state: 'detached' });
  expect((await stored(page)).id).toBe(bea.id);
  await press(page, 'Roll the dice');
  await sees(other, 'Bea throws');
});

test('a guest whose browser clears its storage keeps the seat, but not one who left', async () => {
  const page = await visit('', { viewport: PHONE });
  const cookies = async () => (await page.context().cookies()).length;
  async function clearStorage() {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  await press(page, 'Play Tycoon against bots');
  await button(page, 'Roll the dice').waitFor();
  await expect.poll(cookies).toBe(1);
  const guest = await stored(page);
  await clearStorage();
  await button(page, 'Roll the dice').waitFor();
  expect((await stored(page)).token).toBe(guest.token);

  await server.api('accounts', { name: 'Kit', password: PASSWORD }, guest);
  await clearStorage();
  await button(page, 'Roll the dice').waitFor();
  await press(page, 'Name, account and language', 'Sign out');
  await expect.poll(cookies).toBe(0);
});

test('a guest from before the cookie gets one by visiting', async () => {
  const { open } = await match(['Old', 'Other']);
  const page = await open(0);
  await expect.poll(async () => (await page.context().cookies()).length).toBe(1);
});

test('a new password signs out a device that is at a table, which gets its seat back', async () => {
  const player = await account(server, 'Cal');
  const other = await server.api('sessions', { name: 'Cal', password: PASSWORD });
  const { id } = await server.api(
    'matches',
    { game: 'tycoon', seats: ['me', 'bot:steady'], bot_pace_ms: 0 },
    player,
  );
  const table = await visit(`m/${id}`, { player: other, viewport: PHONE, tolerate: REFUSED });
  await button(table, 'Roll the dice').waitFor();

  const page = await visit('account', { player, tolerate: REFUSED });
  await page.getByLabel('Present password').fill('not the password');
  await page.getByLabel('New password').fill('another long one');
  await press(page, 'Change the password');
  await sees(page, 'That is not your password.');
  await page.getByLabel('Present password').fill(PASSWORD);
  await press(page, 'Change the password');
  await sees(page, 'The password is changed');

  await sees(table, 'Cal has been signed out here.');
  expect(await button(table, 'Roll the dice').count()).toBe(0);
  await fits(table);
  await press(table, 'Sign in again');
  await enter(table, 'Cal', 'another long one', 'Sign in');
  await button(table, 'Roll the dice').waitFor();
  expect(await table.getByText('has been signed out').count()).toBe(0);
});

test('a bot’s token is shown once, and can be replaced and revoked', async () => {
  const page = await visit('account', { player: await account(server, 'Dee'), viewport: PHONE });
  async function takeToken() {
    const token = await dialog(page).getByLabel('Token', { exact: true }).inputValue();
    await press(page, 'I have copied it');
    return { token };
  }
  await page.getByLabel('Name of a new bot').fill('Tin');
  await press(page, 'Add the bot');
  await sees(page, 'shown only this once');
  await fits(page);
  const first = await takeToken();
  expect(await whoIs(first)).toMatchObject({ name: 'Tin', bot: true, account: true });
  await fits(page);

  await press(page, 'New token for Tin', 'New token');
  const second = await takeToken();
  await expect(whoIs(first)).rejects.toThrow('unauthorized');
  expect((await whoIs(second)).name).toBe('Tin');
  const kept = await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML);
  expect(kept).not.toContain(second.token);

  await press(page, 'Revoke the token of Tin', 'Revoke');
  await sees(page, 'No token, so it cannot connect');
  await expect(whoIs(second)).rejects.toThrow('unauthorized');
  await press(page, 'Delete Tin', 'Delete');
  await page.getByRole('link', { name: 'Tin', exact: true }).waitFor({ state: 'detached' });
});

test('deletion asks for the password, and leaves nothing to sign in to', async () => {
  const player = await account(server, 'Eve');
  const page = await visit('account', { player, tolerate: REFUSED });
  await press(page, 'Delete my account');
  const password = dialog(page).getByLabel('Password');
  await password.fill('not the password');
  await press(page, 'Delete for good');
  await sees(dialog(page), 'That is not your password.');
  await password.fill(PASSWORD);
  await press(page, 'Delete for good');
  await sees(page, 'You have been deleted');
  expect(await stored(page)).toBeNull();
  await expect(server.api('sessions', { name: 'Eve', password: PASSWORD })).rejects.toThrow(
    'wrong_credentials',
  );
});

test('a sign-up whose reply was lost goes through when it is sent again', async () => {
  const page = await visit('', { tolerate: /Failed to load resource/ });
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/accounts', loseReply, { times: 1 });
  await openProfile(page);
  await press(page, 'Create an account');
  await enter(page, 'Lou', PASSWORD, 'Create the account');
  await sees(dialog(page), 'The server cannot be reached');
  await press(page, 'Create the account');
  await dialog(page).waitFor({ state: 'detached' });
  expect(await whoIs(await stored(page))).toMatchObject({ name: 'Lou', account: true });
});

test('an account is told that its new name is the one to sign in with', async () => {
  const page = await visit('', { player: await account(server, 'Max') });
  await openProfile(page);
  await sees(dialog(page), 'changing it changes how you sign in');
  await dialog(page).getByLabel('Account name').fill('Maxine');
  await press(page, 'Save');
  await sees(dialog(page), 'From now on, sign in as Maxine.');
  await server.api('sessions', { name: 'Maxine', password: PASSWORD });
});
