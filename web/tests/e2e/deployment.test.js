import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { Deployment } from './harness/deployment.js';
import { log, press, sees, useSiteOn } from './harness/index.js';

const env = { RONDEL_NO_RATE_LIMITS: '1' };
const { server, visit, match } = useSiteOn(new Deployment({ tls: true, path: '/games/', env }));
const BROWSER = { ignoreHTTPSErrors: true, tolerate: /WebSocket/ };
const FOUR = { game: 'four' };

afterEach(() => server.startNodes());

const seq = async (id) => (await server.api(`matches/${id}`)).seq;

/** Drops a disc, and waits until both pages have told of it. */
async function drop(pages, seat, column) {
  await pages[seat].getByRole('button', { name: `Column ${column},` }).click();
  const line = `${['Ann', 'Bob'][seat]} drops a disc in column ${column}.`;
  for (const page of pages) await sees(log(page), line);
}

/** The addresses of the sockets that the page opens from now on. */
function socketsOf(page) {
  const opened = [];
  page.on('websocket', (socket) => opened.push(socket.url()));
  return opened;
}

test('pages, invitations and sockets work behind TLS under a sub-path', async () => {
  const ann = await visit(server.url.slice(0, -1), { ignoreHTTPSErrors: true });
  expect([ann.url(), await ann.evaluate(() => isSecureContext)]).toEqual([server.url, true]);
  const [sockets, requests] = [socketsOf(ann), []];
  ann.on('request', (request) => requests.push(request.url()));
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('Seat 2', { exact: true }).selectOption('A friend, by link');
  await press(ann, 'Start the match');
  const link = await ann.getByLabel('Invitation link').inputValue();
  expect(link).toBe(`${server.url}m/${ann.url().split('/').at(-1)}`);

  const bob = await visit(link, { ignoreHTTPSErrors: true });
  await bob.getByLabel('Your name').fill('Bob');
  await press(bob, 'Join the match');
  for (const page of [ann, bob]) await sees(log(page), 'Round 1 begins.');
  await ann.reload();
  await bob.getByRole('textbox', { name: 'Message' }).fill('Good luck');
  await bob.keyboard.press('Enter');
  await sees(ann, 'Good luck');

  expect(new Set(sockets)).toEqual(new Set([`${server.url.replace('https', 'wss')}api/ws`]));
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});

test('the proxy serves nothing outside the sub-path, and no metrics', async () => {
  const own = await fetch(`http://${server.nodes[0].env.RONDEL_LISTEN}/metrics`);
  expect(await own.text()).toContain('# TYPE');
  for (const path of ['/', '/api/games', '/gamesapi/games', '/metrics', '/games/metrics'])
    expect([path, (await server.send(path)).status]).toEqual([path, 404]);
  for (const path of ['metrics?a', '/metrics', '%6detrics', 'a/../metrics', 'metrics%3F'])
    expect((await server.send(`/games/${path}`)).text, path).not.toContain('# TYPE');

  const { status, headers } = await server.send('/games/m/any?a=1', { plain: true });
  expect([status, headers.location]).toEqual([308, `${server.url}m/any?a=1`]);
});

test('a node that dies with requests in hand: commands are sent again, and nothing else', async () => {
  const matches = [await match(['Ann', 'Bob'], FOUR), await match(['Ann', 'Bob'], FOUR)];
  const command = { seat: 0, ask: 0, command: { type: 'drop', column: 0 } };
  const sent = [];
  /** The nodes take turns, so the frozen one holds one of each pair. */
  async function sendPair(send) {
    const pair = matches.map(send);
    sent.push(Promise.all(pair));
    await Promise.race(pair);
    expect(await Promise.race([sent.at(-1), sleep(500, 'held')])).toBe('held');
  }
  server.nodes[0].freeze();
  await sendPair(({ id, players }) =>
    server.send(`/games/api/matches/${id}/commands`, { body: command, player: players[0] }),
  );
  await sendPair(() => server.send('/games/api/players', { body: { name: 'Cy' } }));
  await server.nodes[0].stop('SIGKILL');

  const [commands, guests] = await Promise.all(sent);
  expect(commands.map((reply) => JSON.parse(reply.text))).toEqual([{ seq: 1 }, { seq: 1 }]);
  expect(guests.map((reply) => reply.status).sort()).toEqual([201, 503]);
});

test('each node is killed in the middle of a game, and both pages play on to its end', async () => {
  const table = await match(['Ann', 'Bob'], FOUR);
  const pages = [await table.open(0, BROWSER), await table.open(1, BROWSER)];
  await drop(pages, 0, 1);
  await drop(pages, 1, 1);
  const reopened = pages.map(socketsOf);

  await server.nodes[0].stop('SIGKILL');
  await drop(pages, 0, 2);
  await drop(pages, 1, 2);
  await server.startNodes();
  // Both sockets are on this node now, and Ann's move is on its way to it.
  server.nodes[1].freeze();
  await pages[0].getByRole('button', { name: 'Column 3,' }).click();
  await server.nodes[1].stop('SIGKILL');
  await drop(pages, 1, 3);
  await drop(pages, 0, 4);

  for (const page of pages) {
    await sees(page, 'Ann wins');
    expect(await log(page).getByText('drops a disc').count()).toBe(7);
  }
  expect(reopened.map((sockets) => sockets.length > 0)).toEqual([true, true]);
  expect(await seq(table.id)).toBe(7);
});

test('a rolling restart interrupts no match and fails no request', async () => {
  const table = await match(['Ann', 'Bob'], { ...FOUR, clock: { ask_seconds: 300 } });
  const pages = [await table.open(0, BROWSER), await table.open(1, BROWSER)];
  const options = { max_rounds: 100, start_cash: 100_000 };
  const bots = await match(['Cy'], {
    seats: Array(4).fill('bot:steady'),
    options,
    bot_pace_ms: 200,
  });

  let [rolling, rounds] = [true, 0];
  const failures = [];
  // Half of these are requests that the proxy may not send twice.
  async function request() {
    const { id, act } = await match(['Di', 'Ed'], FOUR);
    await act(0, { type: 'drop', column: 0 });
    expect(await seq(id)).toBe(1);
    rounds++;
  }
  const load = Array.from({ length: 4 }, async () => {
    for (let left = 1000; rolling && left > 0; left--)
      await request().catch((error) => failures.push(error.message));
  });
  async function allMoveOn(column) {
    const before = { rounds, seq: await seq(bots.id) };
    for (const seat of [0, 1]) await drop(pages, seat, column);
    await expect.poll(() => seq(bots.id)).toBeGreaterThan(before.seq);
    await expect.poll(() => rounds).toBeGreaterThan(before.rounds);
  }

  try {
    await allMoveOn(1);
    for (const [nth, node] of server.nodes.entries()) {
      expect(await node.stop('SIGTERM')).toBe(0);
      await allMoveOn(2 + nth);
      await node.start();
    }
    // And with no pause, so that the proxy is still avoiding one node when the other stops.
    for (const node of server.nodes) {
      expect(await node.stop('SIGTERM')).toBe(0);
      await node.start();
    }
    await allMoveOn(5);
  } finally {
    rolling = false;
    await Promise.all(load);
  }
  expect(failures).toEqual([]);
  expect(await seq(table.id)).toBe(8);
});

test('the proxy’s own refusals read like the API’s', async () => {
  const refusal = async (path, body) => {
    const { status, headers, text } = await server.send(`/games/api/${path}`, { body });
    return [status, headers['content-type'], JSON.parse(text).error.code];
  };
  const large = { name: 'a'.repeat(70_000) };
  expect(await refusal('players', large)).toEqual([413, 'application/json', 'too_large']);
  await Promise.all(server.nodes.map((node) => node.stop('SIGKILL')));
  expect(await refusal('games')).toEqual([503, 'application/json', 'unavailable']);
  await server.startNodes();
  expect((await server.api('games')).games).not.toEqual([]);
});
