import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSite } from './harness/index.js';
import { account, LIVE, PASSWORD } from './harness/people.js';

const { server, visit, match } = useSite();

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function finished() {
  const table = await match(['Ann', 'Bob'], { game: 'four' });
  await table.act(0, { type: 'drop', column: 3 });
  await server.api(`matches/${table.id}/resign`, { seat: 0 }, table.players[0]);
  return table;
}

test('a rematch that is called off is no longer offered, and the next brings both together', async () => {
  const table = await finished();
  const ann = await table.open(0);
  await press(ann, 'Rematch');
  await button(ann, 'Cancel the match').waitFor();
  const bob = await table.open(1);
  await sees(bob, 'Ann offers a rematch.');
  await press(ann, 'Cancel the match');
  await press(dialog(ann), 'Cancel the match');
  for (const page of [ann, bob]) await sees(page, 'The rematch was called off');
  expect(await button(bob, 'Accept the rematch').count()).toBe(0);

  await follow(ann, 'Back to the last match');
  await press(bob, 'Rematch');
  await press(ann, 'Accept the rematch');
  await sees(ann, 'Waiting for Bob');
  expect(ann.url()).toBe(bob.url());
});

test('a player in the replay is told of an offer, and can turn it down', async () => {
  const table = await finished();
  const bob = await table.open(1, { viewport: PHONE });
  await follow(bob, 'Replay');
  await sees(bob, 'Move 0 of 2');
  const { id } = await server.api(`matches/${table.id}/rematch`, {}, table.players[0]);
  await sees(bob, 'Ann offers a rematch.');
  await fits(bob);
  await press(bob, 'No thanks');
  await button(bob, 'Accept the rematch').waitFor({ state: 'detached' });
  expect((await server.api(`matches/${id}`)).seats.map((it) => it.kept_for)).toEqual([null, null]);
});

test('a rematch shows its join code, and a deleted rival’s seat is open to others', async () => {
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => account(server, name)));
  const terms = { game: 'four', seats: ['me', 'open'], clock: LIVE, rated: true };
  const { id } = await server.api('matches', { ...terms, join_code: 'moss' }, bob);
  const page = await visit(`m/${id}`, { player: ann });
  await page.getByLabel('Join code').fill('moss');
  await press(page, 'Join the match');
  await sees(page, 'Waiting for Bob');
  await server.api('players/me/delete', { password: PASSWORD }, bob);
  await press(page, 'Rematch');
  await sees(page, 'when one more player joins');
  await sees(page, 'Open seat');
  await sees(page, /^moss$/);
});
