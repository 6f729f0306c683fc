import { expect, test } from 'vitest';
import { button, dialog, fits, news, PHONE, press, sees, useSite } from './harness/index.js';
import { account, arrival, unfoldForm } from './harness/people.js';

const { server, visit, match } = useSite();

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('an account is invited by name, declines, and accepts when it is asked again', async () => {
  const [ann, bob, cy] = await Promise.all(
    ['Ann', 'Bob', 'Cy <b>'].map((name) => account(server, name)),
  );
  const earlier = await server.api('matches', { game: 'four', seats: ['me', 'open'] }, cy);
  await server.api(`matches/${earlier.id}/join`, {}, ann);

  const host = await visit('', { player: ann, viewport: PHONE, tolerate: /400/ });
  await unfoldForm(host);
  await host.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by account name');
  await button(host, 'Cy <b>').waitFor();
  await host.getByLabel('Account to invite to seat 2').fill('Bobby');
  await press(host, 'Start the match');
  await sees(host, 'No account is called “Bobby”');
  await host.getByLabel('Account to invite to seat 2').fill('bOB');
  await fits(host);
  await press(host, 'Start the match');
  const table = await arrival(server, host);
  expect([table.seats[1].kept_for, table.clock.ask_seconds]).toEqual([bob.id, 86_400]);

  const invitee = await visit('', { player: bob, viewport: PHONE });
  await press(invitee, '1 invitation');
  await sees(region(invitee, 'Invitations'), 'Ann');
  await fits(invitee);
  await press(invitee, 'Decline');
  await sees(host, 'Bob has declined.');

  await press(host, 'Cy <b>');
  await sees(host, 'Seat kept for this player');
  await fits(host);
  await press(host, 'Open up: seat 2');
  await sees(host, /^Open seat$/);
  await host.getByLabel('Invite by name').fill('bob');
  await press(host, 'Invite');
  await host.getByText('Bob has declined.').waitFor({ state: 'detached' });
  await invitee.reload();
  await press(invitee, 'Accept');
  expect(await arrival(server, invitee)).toMatchObject({ id: table.id, status: 'playing' });

  const profile = await visit(`p/${ann.id}`, { player: ann, viewport: PHONE });
  const people = region(profile, 'People you have played with').getByRole('link');
  await expect.poll(() => people.allInnerTexts()).toEqual(['Bob', 'Cy <b>']);
});

test('orders are left in a tap or two, work with the page closed, and tell what they did', async () => {
  const practice = { position: {}, dice: [2, 3, 4, 6] };
  const table = await match(['Ann', 'Bob'], { practice });
  await table.act(0, { type: 'roll' });
  await table.act(0, { type: 'decline' });
  const bob = await table.open(1, { viewport: PHONE });
  await press(bob, 'Up to 200');
  await bob.getByPlaceholder('Limit: 200').waitFor();
  await fits(bob);
  await press(bob, 'Orders: 1', '+1 round', 'Half price');
  await sees(dialog(bob), 'Rolling for you up to round 2');
  await sees(dialog(bob), 'Every unsold deed has one.');
  expect(await dialog(bob).getByLabel('End my turns for me').isChecked()).toBe(true);
  await fits(bob);
  await bob.close();

  const ann = await table.open(0, { viewport: PHONE });
  await ann.getByLabel('Your bid').fill('150');
  await press(ann, 'Bid');
  await sees(ann, 'Bob leads with 170.');
  await press(ann, 'Pass', 'End turn');
  await sees(news(ann), 'Bob is just visiting the jail.');
  await button(ann, 'Orders').waitFor();
  expect(await ann.getByText('by your order').count()).toBe(0);

  const back = await table.open(1, { viewport: PHONE });
  await news(back).getByText('by your order').filter({ visible: true }).first().waitFor();
  await sees(back, /Bob wins .* at auction for 170/);
  await press(back, 'Orders: 3', 'Cancel all orders', 'Close');
  await button(back, 'Orders').waitFor();
});
