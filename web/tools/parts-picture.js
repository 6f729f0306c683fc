// Plays into each Lua example and the starter, and pictures their tables side by side.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import UPNG from 'upng-js';
import { launch, openPage, PHONE } from '../tests/e2e/harness/browser.js';
import { BINARY, Server } from '../tests/e2e/harness/server.js';

/** A palette keeps the file small. */
const COLOURS = 256;

const NAMES = ['Skipper', 'Puffin', 'Bosun'];

/** No match can end within its moves. */
const SCENES = [
  { game: 'pig', seats: 3, moves: 20 },
  { game: 'market', seats: 3, moves: 6 },
  { game: 'flip', seats: 2, moves: 8 },
  { game: 'race', seats: 3, moves: 7 },
];

/** Returns the match's address, and the player whose turn it is. */
async function stage(server, { game, seats, moves }) {
  const players = [];
  for (const name of NAMES.slice(0, seats)) players.push(await server.api('players', { name }));
  const terms = { game, seats: players.map((_, seat) => (seat ? 'open' : 'me')), clock: null };
  const { id } = await server.api('matches', terms, players[0]);
  const call = (seat, path, body) => server.api(`matches/${id}/${path}`, body, players[seat]);
  for (let seat = 1; seat < seats; seat++) await call(seat, 'join', {});
  for (let move = 0; ; move++) {
    const [seat] = (await call(0, 'frame')).waiting;
    if (move === moves) return { url: `${server.url}m/${id}`, player: players[seat] };
    const { ask } = await call(seat, `frame?seat=${seat}`);
    await call(seat, 'commands', { seat, ask: ask.id, command: ask.choices.at(move % 3 ? -1 : 0) });
  }
}

async function picture(browser, { url, player }) {
  const page = await openPage(browser, url, { player, viewport: PHONE });
  await page.goto(url);
  const boardAndHand = page.locator(':has(> [data-part="board"])');
  await boardAndHand.waitFor();
  await page.evaluate('document.activeElement.blur(), document.fonts.ready');
  return `data:image/png;base64,${(await boardAndHand.screenshot()).toString('base64')}`;
}

const [path] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'rondel-games-'));
const server = new Server({ flags: ['--games', folder] });
const browser = await launch();
try {
  cpSync(resolve(import.meta.dirname, '../../examples/lua'), folder, { recursive: true });
  execFileSync(BINARY, ['game', 'new', 'race', '--dir', folder]);
  await server.start();
  let tables = '';
  for (const scene of SCENES) {
    const source = await picture(browser, await stage(server, scene));
    tables += `<img src="${source}" style="border-radius: 18px">`;
  }

  const sheet = await browser.newPage();
  await sheet.setContent(`<main style="display: flex; gap: 12px; width: max-content">${tables}`);
  const image = UPNG.decode(await sheet.locator('main').screenshot({ omitBackground: true }));
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS);
  writeFileSync(path, new Uint8Array(small));
} finally {
  await browser.close();
  await server.remove();
  rmSync(folder, { recursive: true });
}
