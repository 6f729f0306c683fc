import { expect, test } from 'vitest';
import {
  accessible,
  button,
  dialog,
  news,
  PHONE,
  press,
  scrollsSideways,
  sees,
  useSite,
} from './harness/index.js';

const site = useSite();
const FOUR = { game: 'four' };
const drop = (column) => ({ type: 'drop', column });
const announcements = (page) => page.getByRole('log', { name: 'Announcements' });
const both = (match, extras) => Promise.all([0, 1].map((seat) => match.open(seat, extras)));

test('a seat is away only once its last tab has closed', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const ann = await match.open(0);
  const connected = () => ann.getByRole('img', { name: 'Connected' }).count();
  await ann.getByText('away', { exact: true }).waitFor();
  const [oldTab, newTab] = [await match.open(1), await match.open(1)];
  for (const tab of [oldTab, newTab])
    await tab.getByRole('img', { name: 'Connected' }).nth(1).waitFor();

  await oldTab.close();
  // The count of spectators comes in the same message as who is connected.
  await site.visit(`m/${match.id}`);
  await sees(ann, '1 watching');
  expect(await connected()).toBe(2);
  await newTab.close();
  await ann.getByText('away', { exact: true }).waitFor();
  expect(await connected()).toBe(1);
});

test('a pause takes consent, rests the controls and the clock, and ends at one word', async () => {
  const clock = { ask_seconds: 3 * 86_400, bank_seconds: 0 };
  const match = await site.match(['Ann', 'Bob'], {
    clock,
    practice: { position: {}, dice: [4, 6] },
  });
  const [ann, bob] = await both(match, { viewport: PHONE });
  await expect.poll(() => bob.getByRole('timer').first().textContent()).toMatch(/3 d|2 d 23 h/);
  await press(ann, 'More', 'Pause');
  await sees(ann, 'Waiting for Bob to agree to a pause.');
  await sees(bob, 'Ann would like a pause.');
  await accessible(bob);
  expect(await scrollsSideways(bob)).toBe(false);
  await press(bob, 'Play on');
  await sees(ann, 'No pause: the match goes on.');

  await press(bob, 'More', 'Pause');
  await press(ann, 'Agree');
  for (const page of [ann, bob]) await sees(page, 'The match is paused.');
  expect(await button(ann, 'Roll the dice').isDisabled()).toBe(true);
  expect([await ann.title(), await ann.getByRole('timer').count()]).toEqual(['Paused · Rondel', 0]);
  await press(bob, 'Resume');
  await press(ann, 'Roll the dice');
  await sees(news(bob), 'Ann throws 4 and 6.');
});

test('a rematch is offered and accepted, and both arrive with the seats changed round', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const [ann, bob] = await both(match);
  await press(ann, 'Resign');
  await press(dialog(ann), 'Resign');
  await press(ann, 'Rematch');
  await sees(bob, 'Ann offers a rematch.');
  await accessible(bob);
  await press(bob, 'Accept the rematch');
  await expect.poll(() => bob.title()).toBe('Your turn · Rondel');
  await sees(ann, 'Waiting for Bob');
  const { rematch } = await site.server.api(`matches/${match.id}`);
  expect([ann.url(), bob.url()]).toEqual(Array(2).fill(`${site.server.url}m/${rematch}`));

  const visitor = await site.visit(`m/${match.id}`);
  await visitor.getByRole('link', { name: 'Go to the rematch' }).click();
  expect(visitor.url()).toBe(ann.url());
});

test('my turn is told by the title, an announcement and, once asked for, a notification', async () => {
  const match = await site.match(['Ann', 'Bob'], FOUR);
  const bob = await match.open(1, { viewport: PHONE });
  // A headless browser has no desktop to notify, and its pages never lose the focus.
  await bob.addInitScript(() => {
    const calls = (window.calls = []);
    document.hasFocus = () => false;
    delete window.PushManager;
    window.Notification = class {
      static permission = 'default';
      static requestPermission = async () => (calls.push('asked'), 'granted');
      constructor(title, { body }) {
        if (body) calls.push(body);
      }
      close = () => calls.push('closed');
    };
  });
  await bob.reload();
  const calls = () => bob.evaluate(() => window.calls);
  await press(bob, 'More');
  expect([await bob.title(), await calls()]).toEqual(['Four in a Row · Rondel', []]);
  await press(bob, 'Turn alerts on');
  await button(bob, 'Turn alerts off').waitFor();
  await accessible(bob);
  await bob.keyboard.press('Escape');

  await match.act(0, drop(3));
  await sees(announcements(bob), /^Ann .*column 4\. Bob, it is your move\.$/);
  expect(await bob.title()).toBe('Your turn · Rondel');
  await match.act(1, drop(3));
  await expect.poll(calls).toEqual(['asked', 'Bob, it is your move.', 'closed']);
});

test('a browser that could not show a notification is not asked for permission', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      delete window.PushManager;
      window.Notification = function () {
        throw new TypeError('Illegal constructor');
      };
      window.Notification.permission = 'default';
    });
  const ann = await (await site.match(['Ann', 'Bob'], FOUR)).open(0, { prepare });
  await press(ann, 'More');
  await sees(dialog(ann), 'cannot show notifications here');
  expect(await button(ann, 'Turn alerts on').count()).toBe(0);
});

test('a browser without notifications says so, and silence is remembered', async () => {
  const ann = await (await site.match(['Ann', 'Bob'], FOUR)).open(0);
  await press(ann, 'Sound');
  await ann.addInitScript(() => delete window.Notification);
  await ann.reload();
  await press(ann, 'More');
  await sees(dialog(ann), 'cannot show notifications here');
  expect(await dialog(ann).getByLabel('Play sounds').isChecked()).toBe(false);
});

test('a shared screen says whom to hand it to', async () => {
  const match = await site.match(['Ann'], { ...FOUR, seats: ['me', 'me:Grandpa'] });
  const page = await match.open(0, { viewport: PHONE });
  await sees(page, 'Over to Ann');
  await match.act(0, drop(0));
  await sees(page, 'Over to Grandpa');
  await sees(announcements(page), 'Grandpa, it is your move.');
  await press(page.getByRole('group', { name: 'Play as' }), 'Ann');
  await sees(page, 'Playing as Ann');
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);
});

test('a Chinese page has no English, in its dialogs and refusals either', async () => {
  const match = await site.match(['小安', '小波'], FOUR);
  const page = await match.open(0, { locale: 'zh-CN', viewport: PHONE, tolerate: /status of 400/ });
  await press(page, '更多', '暂停');
  await sees(page, '正在等待小波同意暂停。');
  await press(page, '聊天');
  await page.getByRole('textbox', { name: '消息' }).fill('好'.repeat(501));
  await press(page, '发送');
  await sees(page, '消息需要 1 到 500 个字符。');
  await press(page, '关闭', '更多');
  await sees(page, '邀请朋友观战');
  const shown = await page.locator('body').innerText();
  expect(
    shown.replace(/Rondel|English|Discord|Slack|--listen/g, '').match(/[a-z]{2,}/gi),
  ).toBeNull();
  expect(await scrollsSideways(page)).toBe(false);
});
