// Plays into each game of the shelf, and pictures their tables side by side.
//
//   node web/tools/shelf-picture.js docs/shelf.jpg

import { setTimeout as sleep } from 'node:timers/promises';
import { launch, openPage } from '../tests/e2e/harness/browser.js';
import { Server } from '../tests/e2e/harness/server.js';

/** It leaves the table about square. */
const SCREEN = { width: 560, height: 830 };

/** Bots play each to this entry. Where there is a hand to show, a player sends the defaults. */
const SCENES = [
  { game: 'chess', seats: 2, seq: 21 },
  { game: 'hearts', seats: 4, seq: 14, seated: true },
  { game: 'go', seats: 2, seq: 34 },
  { game: 'backgammon', seats: 2, seq: 9 },
  { game: 'harbours', seats: 4, seq: 130 },
  { game: 'ludo', seats: 4, seq: 130 },
];

async function picture(server, browser, player, { game, seats: count, seq, seated }) {
  const seats = Array.from({ length: count }, (_, at) => (seated && !at ? 'me' : 'bot:steady'));
  const { id } = await server.api('matches', { game, seats, bot_pace_ms: 150 }, player);
  const call = (path, body) => server.api(`matches/${id}/${path}`, body, player);
  const url = `${server.url}m/${id}`;
  const page = await openPage(browser, url, { player, viewport: SCREEN });
  await page.goto(url);
  for (; ; await sleep(30)) {
    const { ask, ...frame } = await call(seated ? 'frame?seat=0' : 'frame');
    if (frame.result || (frame.seq >= seq && (ask || !seated))) break;
    if (ask) await call('commands', { seat: 0, ask: ask.id, command: ask.default });
  }
  await page.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
  const table = page.locator(seated ? ':has(> [data-part="board"])' : '[data-part="board"] svg');
  const png = await table.first().screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${png.toString('base64')}" style="height: 480px">`;
}

const server = new Server();
const browser = await launch();
try {
  await server.start();
  const player = await server.api('players', { name: 'Skipper' });
  const tables = [];
  for (const scene of SCENES) tables.push(await picture(server, browser, player, scene));

  const sheet = await browser.newPage({ viewport: { width: 1800, height: 1100 } });
  const layout = 'display: inline-grid; grid: auto / repeat(3, auto); place-items: center';
  await sheet.setContent(
    `<main style="${layout}; gap: 20px; padding: 20px; background: #f1e9d7">${tables.join('')}`,
  );
  await sheet.locator('main').screenshot({ path: process.argv[2], type: 'jpeg', quality: 86 });
} finally {
  await browser.close();
  await server.remove();
}
