// A double tap counts once, whatever has come to lie under the finger meanwhile.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GAMES } from './harness/catalogue.js';
import { SETTLE_MS, tapTwice } from './harness/finger.js';
import { SCREENS, traffic, useGames } from './harness/games.js';
import { button, dialog, press, sees } from './harness/index.js';

const PROMPTS = Number(process.env.PROMPTS ?? 2);
const GAPS = [150, 450, 800];
const PHONE = { viewport: SCREENS[1], hasTouch: true, hasty: true };
const OPEN = 'button:not(:disabled, [aria-disabled="true"], [data-repeat], [data-repeat] *)';
const site = useGames();

async function open(path, player) {
  let socket;
  const page = await site.visit(path, {
    ...PHONE,
    player,
    prepare: (it) => (socket = traffic(it)),
  });
  return { page, socket };
}

const sheets = (page) => page.locator('dialog[open] > header h2').allTextContents();

test.for(GAMES)('$title takes a double tap as one', async ({ title }) => {
  const match = site.matches[title];
  const { page, socket } = await open(match.path, match.players[0]);
  const kinds = [
    `[data-part="prompt"] [data-main-action]`,
    `[data-part="prompt"] ${OPEN}`,
    `[data-part="hand"] ${OPEN}`,
    `[data-part="board"] :is([data-piece], [data-main-action])`,
    `[data-confirm]:not([aria-disabled="true"])`,
    `[aria-label="Players"] ${OPEN}`,
  ];
  let [taps, answers] = [0, 0];

  for (let prompt = 0; prompt < PROMPTS; prompt++) {
    for (const kind of kinds) {
      const frame = await match.until(0);
      if (frame.result) break;
      await socket.shows(frame);
      const controls = page.locator(kind).filter({ visible: true });
      const count = await controls.count();
      if (!count || (prompt && kind.includes('Players'))) continue;

      const before = socket.writes();
      // The rivals move in between, so that the second tap meets the next ask.
      const once = await tapTwice(
        page,
        controls.nth(prompt % count),
        GAPS[taps++ % 3],
        async () => {
          await socket.shows(await match.until(0));
          return [socket.writes(), await sheets(page)];
        },
      );
      expect([socket.writes(), await sheets(page)]).toEqual(once);
      expect(socket.writes() - before).toBeLessThan(2);
      answers += socket.writes() - before;
      while (await dialog(page).count()) await page.keyboard.press('Escape');
    }
    // An ask that takes several different taps, such as passing cards, is got out of the way.
    if (!answers) await match.answer(0);
  }
  expect(answers).toBeGreaterThan(0);
});

async function four() {
  const match = await site.match(['Ann', 'Bea'], { game: 'four' });
  const [ann, bea] = await Promise.all(match.players.map((it) => open(`m/${match.id}`, it)));
  const discs = async () => (await match.view()).columns.flat().length;
  return { match, ann: ann.page, bea: bea.page, discs };
}

test('a double tap on a tool, a sheet or a notice does nothing more', async () => {
  const { match, ann, bea, discs } = await four();
  for (const [nth, name] of ['Rules', 'More', 'Open the log'].entries()) {
    await tapTwice(ann, button(ann, name), GAPS[nth]);
    expect(await sheets(ann)).toHaveLength(1);
    await tapTwice(ann, button(dialog(ann), 'Close'), GAPS[nth]);
    expect(await sheets(ann)).toEqual([]);
  }

  await match.act(0, { type: 'drop', column: 0 });
  const board = () => bea.getByRole('region', { name: 'Grid' }).boundingBox();
  const place = await board();
  await tapTwice(ann, button(ann, 'More'), 150);
  await tapTwice(ann, button(dialog(ann), 'Take back'), 450);
  await sees(bea, 'Ann would like to take a move back.');
  expect(await board()).toEqual(place);
  await tapTwice(bea, button(bea, 'Refuse'), 800);
  await sees(ann, 'The takeback was refused.');

  await tapTwice(bea, button(bea, 'More'), 150);
  await tapTwice(bea, button(dialog(bea), 'Resign'), 450);
  expect(await sheets(bea)).toEqual(['Resign as Bea?']);
  await tapTwice(bea, button(dialog(bea), 'Keep playing'), 150);
  expect(await discs()).toBe(1);
});

test('a press on a control that has only just come is ignored, and a later one is not', async () => {
  const { match, ann, bea } = await four();
  await match.act(0, { type: 'drop', column: 0 });
  await sleep(SETTLE_MS);
  await press(ann, 'More');
  await sleep(SETTLE_MS);
  // The page notes when the button came, and the press is dated 100 ms after that.
  const came = bea.evaluate(async () => {
    const find = () =>
      [...document.querySelectorAll('button')].find((it) => it.innerText === 'Allow');
    await new Promise((done) =>
      new MutationObserver(() => find() && done()).observe(document.body, {
        subtree: true,
        childList: true,
      }),
    );
    return Date.now();
  });
  await press(dialog(ann), 'Take back');
  const timestamp = ((await came) + 100) / 1000;
  const { x, y } = await button(bea, 'Allow').boundingBox();
  const devtools = await bea.context().newCDPSession(bea);
  for (const type of ['mousePressed', 'mouseReleased']) {
    const click = { type, x: x + 9, y: y + 9, button: 'left', clickCount: 1, timestamp };
    await devtools.send('Input.dispatchMouseEvent', click);
  }
  await sleep(SETTLE_MS);
  expect((await match.view()).columns[0]).toEqual([0]);
  await press(bea, 'Allow');
  await sees(bea, 'Ann takes a move back.');
});

test('Roll keeps its place and the focus when Hold joins it', async () => {
  const match = await site.match(['Ann', 'Bea'], { game: 'pig', practice: { dice: [3, 4, 5] } });
  const { page } = await open(`m/${match.id}`, match.players[0]);
  const place = await button(page, 'Roll').boundingBox();
  for (const die of [3, 4]) {
    await sleep(SETTLE_MS);
    await page.keyboard.press('Enter');
    await sees(page, `Ann rolls a ${die}`);
    expect(await button(page, 'Roll').boundingBox()).toEqual(place);
  }
});
