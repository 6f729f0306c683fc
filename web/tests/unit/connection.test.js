import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../../src/net/connection';

let sockets, states, token, connection;

/** Opens the newest socket, and answers its hello. */
function greet(reply = { type: 'welcome' }) {
  sockets.at(-1).onopen();
  hear(reply);
}

const hear = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
const sent = (type) => sockets.at(-1).sent.filter((message) => message.type === type);
const act = { type: 'act', match: 'm', seat: 0, ask: 3, command: {} };

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, states, token] = [[], [], 'secret'];
  connection = new Connection({
    open() {
      const sent = [];
      sockets.push({ sent, send: (data) => sent.push(JSON.parse(data)), close() {} });
      return sockets.at(-1);
    },
    token: () => token,
    onTokenRefused: () => (token = undefined),
    onState: (state) => states.push(state),
  });
});
afterEach(() => vi.useRealTimers());

test('a new socket resumes watches where they were, and resends only what was unanswered', async () => {
  let since = -1;
  connection.watch({ match: 'm', seat: 0, since: () => since, onFrame: (it) => (since = it.seq) });
  greet();
  hear({ type: 'frame', match: 'm', seat: 0, seq: 7 });
  const [first, second] = [connection.request(act), connection.request({ ...act, ask: 4 })];
  hear({ type: 'ack', id: sent('act')[0].id, seq: 8 });

  sockets[0].onclose();
  vi.advanceTimersToNextTimer();
  greet();
  expect(sent('watch')).toMatchObject([{ since: 7 }]);
  expect(sent('act')).toMatchObject([{ ask: 4 }]);
  hear({ type: 'ack', id: sent('act')[0].id, seq: 9 });
  expect([await first, await second, states]).toEqual([8, 9, ['live', 'lost', 'live']]);
});

test('nothing is written to a closing socket, and the next one takes the request', () => {
  connection.request(act);
  greet();
  Object.assign(sockets[0], { CLOSING: 2, readyState: 2 });
  connection.request({ ...act, ask: 4 });
  expect(sent('act')).toMatchObject([{ ask: 3 }]);

  sockets[0].onclose();
  vi.advanceTimersToNextTimer();
  greet();
  expect(sent('act')).toMatchObject([{ ask: 3 }, { ask: 4 }]);
});

test('a request is repeated while the store is unavailable, and a refusal ends it', async () => {
  const answer = connection.request(act);
  greet();
  const { id } = sent('act')[0];
  hear({ type: 'error', id, code: 'unavailable', message: 'later' });
  vi.advanceTimersByTime(1000);
  expect(sent('act')).toHaveLength(2);
  hear({ type: 'error', id, code: 'stale_ask', message: 'too late' });
  await expect(answer).rejects.toThrow('too late');
});

test('a quiet link is kept while it answers pings, and dropped when it stops', () => {
  connection.request(act);
  greet();
  vi.advanceTimersToNextTimer();
  hear({ type: 'pong' });
  vi.advanceTimersToNextTimer();
  expect([sent('ping').length, states]).toEqual([2, ['live']]);
  vi.advanceTimersToNextTimer();
  expect(states).toEqual(['live', 'lost']);
});

test('waking probes an open link, and skips the wait for a lost one', () => {
  connection.request(act);
  greet();
  connection.wake();
  expect(sent('ping')).toHaveLength(1);
  sockets[0].onclose();
  connection.wake();
  expect(sockets).toHaveLength(2);
});

test('a refused token is dropped, and the page carries on without it', () => {
  connection.watch({ match: 'm', seat: null, since: () => -1 });
  greet({ type: 'error', code: 'unauthorized', message: 'no such token' });
  greet();
  expect(sockets[1].sent).toEqual([
    { type: 'hello' },
    { type: 'watch', match: 'm', seat: null, since: -1 },
  ]);
});

test('past a limit, the page says so and stays away for as long as it is told', () => {
  const limit = { type: 'error', code: 'rate_limited', params: { retry_after: 3 } };
  connection.request(act);
  greet(limit);
  vi.advanceTimersByTime(3000);
  expect([sockets.length, states]).toEqual([1, ['limited']]);
  vi.advanceTimersToNextTimer();
  greet();
  hear({ ...limit, id: sent('act')[0].id });
  vi.advanceTimersByTime(2999);
  expect(sent('act')).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(sent('act')).toHaveLength(2);
});

test('a room is entered again on a new socket and with a new seat, until it is left', () => {
  const heard = [];
  const leave = connection.enter({
    match: 'm',
    onRoom: (room) => heard.push(room.spectators),
    onChat: (lines) => heard.push(...lines),
  });
  greet();
  sockets[0].onclose();
  vi.advanceTimersToNextTimer();
  greet();
  hear({ type: 'room', match: 'm', spectators: 2 });
  hear({ type: 'chat', match: 'm', lines: ['hello'] });
  hear({ type: 'unseated', match: 'm', seat: 1 });
  hear({ type: 'seated', match: 'another', seat: 1 });
  leave();
  hear({ type: 'chat', match: 'm', lines: ['late'] });
  expect(heard).toEqual([2, 'hello']);
  expect(sockets[1].sent.map(({ type }) => type)).toEqual(['hello', 'enter', 'enter', 'exit']);
});

test('after a long sleep the old socket is not trusted', () => {
  connection.request(act);
  greet();
  vi.setSystemTime(Date.now() + 60_000);
  connection.wake();
  greet();
  expect([sockets.length, states]).toEqual([2, ['live', 'waking', 'live']]);
});

test('a board is ordered again on a new socket, and a cancelled one is heard of no more', () => {
  const heard = [];
  const note = (it) => heard.push(it);
  const order = (seed) =>
    connection.generate({
      wish: { game: 'isle', seed },
      onProgress: note,
      onBoard: note,
      onRefusal: note,
    });
  const cancel = order(1);
  greet();
  const [first] = sent('generate');
  cancel();
  expect(sent('stop_generating')).toHaveLength(1);

  order(2);
  hear({ type: 'generated', id: first.id, board: 'late' });
  sockets[0].onclose();
  vi.advanceTimersToNextTimer();
  greet();
  expect(sent('generate')).toMatchObject([{ seed: 2 }]);
  const [{ id }] = sent('generate');
  hear({ type: 'generating', id, percent: 40 });
  hear({ type: 'generated', id, board: 'second' });

  order(3);
  hear({ type: 'error', id: sent('generate')[1].id, code: 'rate_limited' });
  expect(heard).toMatchObject([40, 'second', { code: 'rate_limited' }]);
});

test('a watch that begins just before another of the same seat ends is left running', () => {
  const seen = [];
  const watch = (name) =>
    connection.watch({ match: 'm', seat: null, since: () => -1, onFrame: () => seen.push(name) });
  const stopOld = watch('old');
  greet();
  const stopNew = watch('new');
  stopOld();
  hear({ type: 'frame', match: 'm', seat: null, seq: 0 });
  expect([seen, sent('unwatch').length]).toEqual([['new'], 0]);
  stopNew();
  expect(sent('unwatch')).toHaveLength(1);
});
