import { expect, test } from 'vitest';
import {
  accessible,
  button,
  dialog,
  PHONE,
  press,
  scrollsSideways,
  sees,
  useSite,
} from './harness/index.js';

const site = useSite();
const FOUR = { game: 'four' };

const chat = (page) => page.getByRole('region', { name: 'Chat' });
const field = (within) => within.getByRole('textbox', { name: 'Message' });
const lines = async (within) =>
  (await within.getByRole('listitem').allTextContents()).map((it) =>
    it.trim().replace(/\s+/g, ' '),
  );
const shows = (page, expected) => expect.poll(() => lines(chat(page))).toEqual(expected);
const post = (match, seat, text) =>
  site.server.api(`matches/${match.id}/chat`, { text }, match.players[seat]);

async function send(within, words) {
  await field(within).fill(words);
  await field(within).press('Enter');
}

async function say(within, words) {
  await send(within, words);
  await expect.poll(() => field(within).inputValue()).toBe('');
}

test('lines stay text, outlast a reload and a restart, and are not lost when sending fails', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const tolerate = /WebSocket|ERR_CONNECTION|ERR_EMPTY/;
  const [ann, bob] = await Promise.all([0, 1].map((seat) => match.open(seat, { tolerate })));
  const markup = '<img src=x onerror=alert(1)><i>hello</i>';
  await say(chat(ann), markup);
  await shows(bob, [`Ann ${markup}`]);
  expect(await chat(bob).locator('img, i').count()).toBe(0);

  await site.server.kill();
  await send(chat(bob), '你好');
  await sees(chat(bob), 'The server cannot be reached.');
  await site.server.start();
  await press(chat(bob), 'Send');
  for (const page of [ann, bob]) await shows(page, [`Ann ${markup}`, 'Bob 你好']);
  await ann.reload();
  await shows(ann, [`Ann ${markup}`, 'Bob 你好']);
});

test('a line that the operator removes leaves open pages, and those that were cut off', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const ann = await match.open(0, { tolerate: /WebSocket|ERR_CONNECTION|ERR_EMPTY/ });
  const remove = (line) => site.server.admin('remove-chat', '--match', match.id, '--line', line);
  for (const text of ['one', 'two', 'three']) await post(match, 1, text);
  await shows(ann, ['Bob one', 'Bob two', 'Bob three']);
  remove('2');
  await shows(ann, ['Bob one', 'Bob three']);

  await site.server.kill();
  remove('1');
  await site.server.start();
  await shows(ann, ['Bob three']);
});

test('a limit is explained when it is met, and the text stays', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const ann = await match.open(0, { tolerate: /status of 4(00|29)/ });
  await send(chat(ann), '🎲'.repeat(501));
  await sees(chat(ann), '501 of 500 characters');
  await sees(chat(ann), 'A message needs 1 to 500 characters.');

  // The allowance is spent just ahead of the page's line, however slow the page is.
  await ann.route(
    '**/chat',
    async (route) => {
      for (let sent = 0; sent < 30; sent++) {
        if (!(await post(match, 0, 'again').catch(() => null))) break;
      }
      await route.continue();
    },
    { times: 1 },
  );
  await send(chat(ann), 'one more');
  await sees(chat(ann), 'one every 2 seconds');
  expect(await field(chat(ann)).inputValue()).toBe('one more');
  await expect
    .poll(
      async () => {
        await press(chat(ann), 'Send');
        return (await lines(chat(ann))).at(-1);
      },
      { interval: 500 },
    )
    .toBe('Ann one more');
});

test('unread lines are marked on a phone, and muting is remembered', async () => {
  const match = await site.match(['Ann', 'Bob', 'Cy']);
  const ann = await match.open(0, { viewport: { ...PHONE, height: 480 } });
  await button(ann, 'Chat').waitFor();
  await post(match, 1, 'boo');
  await post(match, 2, 'good luck');
  await expect.poll(() => ann.title()).toMatch(/^\(2\) /);
  await press(ann, 'Chat, 2 unread');
  await expect.poll(() => ann.title()).not.toMatch(/^\(/);

  await press(dialog(ann), 'Mute…');
  await dialog(ann).getByLabel('Mute Bob').check();
  await sees(dialog(ann), '1 message is muted.');
  await accessible(ann);
  expect(await scrollsSideways(ann)).toBe(false);

  await post(match, 1, 'boo again');
  await ann.reload();
  await press(ann, 'Chat');
  await expect.poll(() => lines(dialog(ann))).toEqual(['Cy good luck']);
  await press(dialog(ann), 'Mute…');
  await dialog(ann).getByLabel('Mute everyone').check();
  await ann.reload();
  await press(ann, 'Chat');
  await sees(dialog(ann), '3 messages are muted.');
  expect(await lines(dialog(ann))).toEqual([]);
});

test("players read a spectator's line only at the end, and the talk goes on", async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const [ann, sam] = await Promise.all([match.open(0), site.visit(`m/${match.id}`)]);
  await sees(chat(sam), 'only once the match is over');
  await sees(chat(ann), '1 watching');
  await field(chat(sam)).fill('Play the middle');
  await chat(sam).getByLabel('Your name').fill('Sam');
  await press(chat(sam), 'Send');
  const hint = 'Sam spectator Play the middle';
  await shows(sam, [hint]);
  await post(match, 1, 'Your move');
  await shows(sam, [hint, 'Bob Your move']);
  await shows(ann, ['Bob Your move']);

  await site.server.api(`matches/${match.id}/resign`, { seat: 1 }, match.players[1]);
  await shows(ann, [hint, 'Bob Your move']);
  await say(chat(sam), 'Well done');
  await shows(ann, [hint, 'Bob Your move', 'Sam spectator Well done']);
});
