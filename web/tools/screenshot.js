// Plays a round of a practice match with set dice, and pictures it on a desktop and a phone.

import { writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { DESKTOP, launch, openPage, PHONE } from '../tests/e2e/harness/browser.js';
import { Server } from '../tests/e2e/harness/server.js';

/** A palette keeps the file small. */
const COLOURS = 256;

const NAMES = ['Skipper', 'Puffin', 'Starboard', 'Night Owl', 'Bosun', 'Barnacle'];

const owned = (owner, level, ...squares) => squares.map((square) => ({ square, owner, level }));

const practice = {
  position: {
    turn: 1,
    players: [
      { at: 2, cash: 860 },
      { at: 14, cash: 540 },
      { at: 25, cash: 410 },
      { at: 11, cash: 1120 },
      { at: 29, cash: 690 },
      { at: 35, cash: 330 },
    ],
    deeds: [
      ...owned(0, 3, 16, 18, 19),
      ...owned(0, 0, 25, 37),
      ...owned(1, 2, 21, 23, 24),
      ...owned(1, 0, 39),
      ...owned(2, 5, 1, 3),
      ...owned(2, 0, 12, 28),
      ...owned(3, 0, 5, 15, 35, 13),
      ...owned(4, 1, 31, 32, 34),
      ...owned(5, 4, 6, 8, 9),
      ...owned(5, 0, 26),
      { square: 27, owner: 4, mortgaged: true },
    ],
    decks: { X: ['X03'] },
  },
  dice: [4, 5, 2, 3, 3, 2, 1, 4, 6, 4, 3, 2],
};

const turn = (seat, ...orders) =>
  [{ type: 'roll' }, ...orders, { type: 'end_turn' }].map((command) => [seat, command]);

const MOVES = [
  ...turn(1, { type: 'build', square: 24 }),
  ...turn(2),
  ...turn(3),
  ...turn(4),
  ...turn(5),
  [0, { type: 'roll' }],
  [1, { type: 'offer', to: 0, give: { cash: 380 }, take: { squares: [37] } }],
];

const CHAT = [
  [3, 'Kiln Street again. Every single lap!'],
  [1, 'That is a fair price for the Heights.'],
];

async function stage(server) {
  const players = [];
  for (const name of NAMES) players.push(await server.api('players', { name }));
  const seats = NAMES.map((_, seat) => (seat ? 'open' : 'me'));
  const terms = { game: 'tycoon', seats, clock: null, practice };
  const { id } = await server.api('matches', terms, players[0]);
  const call = (seat, path, body) => server.api(`matches/${id}/${path}`, body, players[seat]);
  for (let seat = 1; seat < NAMES.length; seat++) await call(seat, 'join', {});
  for (const [seat, command] of MOVES) {
    const { ask } = await call(seat, `frame?seat=${seat}`);
    await call(seat, 'commands', { seat, ask: ask.id, command });
  }
  for (const [seat, text] of CHAT) await call(seat, 'chat', { text });
  return { url: `${server.url}m/${id}`, players };
}

async function sit(browser, url, settings) {
  const page = await openPage(browser, url, settings);
  await page.goto(url);
  await page.locator('[data-part="prompt"]').waitFor();
  return page;
}

async function picture(page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate('document.activeElement.blur(), document.fonts.ready');
  return `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
}

const [path] = process.argv.slice(2);
const server = new Server();
const browser = await launch();
try {
  await server.start();
  const { url, players } = await stage(server);
  // The others open the match too, or they would be shown as away.
  for (const player of players.slice(2)) await sit(browser, url, { player, viewport: PHONE });
  const phone = await sit(browser, url, {
    player: players[1],
    viewport: PHONE,
    colorScheme: 'dark',
  });
  const desktop = await sit(browser, url, { player: players[0], viewport: DESKTOP });
  await desktop.getByText(CHAT.at(-1)[1]).first().waitFor();

  const sheet = await browser.newPage({ viewport: { width: 1884, height: 904 } });
  await sheet.setContent(`
    <body style="display: flex; align-items: center; gap: 26px; margin: 0">
      <img src="${await picture(desktop)}" style="border: 2px solid #a99c7e; border-radius: 14px">
      <img src="${await picture(phone)}" style="border: 12px solid #3b474d; border-radius: 36px">
    </body>`);
  const image = UPNG.decode(await sheet.screenshot({ omitBackground: true }));
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS);
  writeFileSync(path, new Uint8Array(small));
} finally {
  await browser.close();
  await server.remove();
}
