// Plays a match of each game in Firefox or WebKitGTK, with real clicks: to its end, or a long one for
// some presses. It asks for a phone's size, and prints the one that the browser allows.
//
//   node web/tools/other-browsers.js firefox [FOLDER]            needs firefox-esr and geckodriver
//   xvfb-run node web/tools/other-browsers.js webkit [FOLDER]    needs webkit2gtk-driver
//
// It fails on a script error, or if a prompt leaves anything out of sight. FOLDER gets screenshots,
// and ONLY=chess,go picks games.

import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EXAMPLES, GAMES } from '../tests/e2e/harness/catalogue.js';
import { freePort, Server } from '../tests/e2e/harness/server.js';
import { outOfSight } from '../tests/e2e/harness/sight.js';

const BROWSERS = {
  firefox: { driver: 'geckodriver', wanted: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  webkit: { driver: 'WebKitWebDriver', wanted: {} },
};
/** A little longer than the page's guard remembers a press. */
const PAUSE_MS = 900;
const MOST_STEPS = 600;
const PRESSES_OF_A_LONG_MATCH = 16;

const [name, folder] = process.argv.slice(2);
if (!BROWSERS[name]) throw new Error('usage: other-browsers.js firefox|webkit [FOLDER]');

const port = await freePort();
const driver = spawn(BROWSERS[name].driver, [`--port=${port}`], { stdio: 'ignore' });
const server = new Server({ flags: ['--games', EXAMPLES] });

async function call(path, body, method = body ? 'POST' : 'GET') {
  const url = `http://127.0.0.1:${port}/${path}`;
  const headers = { 'Content-Type': 'application/json' };
  const { value } = await (
    await fetch(url, { method, headers, body: JSON.stringify(body) })
  ).json();
  if (value?.error) throw new Error(`${path}: ${value.message}`);
  return value;
}

/** Runs in the page. The middle of the main action, or else of the first open answer. */
function nextPress() {
  const open = ':not(:disabled, [aria-disabled="true"])';
  const [control] = [
    ...document.querySelectorAll(`[data-main-action]${open}`),
    ...(document.querySelectorAll(`[data-part="status"].due`).length
      ? document.querySelectorAll(`:is([data-piece], [data-part="prompt"] button)${open}`)
      : []),
  ];
  const box = control?.getBoundingClientRect();
  return {
    over: !!document.querySelector('[aria-label="Standings"]'),
    point: box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) },
  };
}

function noteErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** Returns the faults that it saw. */
async function play(session, player, { game, seats: count, options, generic, long, title }) {
  const run = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  async function picture(moment) {
    if (!folder) return;
    const png = Buffer.from(await call(`${session}/screenshot`), 'base64');
    writeFileSync(join(folder, `${name}-${title}-${moment}.png`), png);
  }

  const seats = Array.from({ length: count }, (_, seat) => (seat ? 'bot:random' : 'me'));
  const clock = { ask_seconds: 1800, bank_seconds: 0 };
  const { id } = await server.api(
    'matches',
    { game, seats, options, clock, bot_pace_ms: 0 },
    player,
  );
  await call(`${session}/url`, { url: `${server.url}m/${id}${generic ? '?view=generic' : ''}` });
  await run(noteErrors);

  const faults = new Set();
  let [presses, ended] = [0, false];
  for (let step = 0; step < MOST_STEPS && !ended; step++) {
    await sleep(PAUSE_MS);
    const { over, point } = await run(nextPress);
    if (!over && !point) continue;
    for (const unseen of await run(outOfSight, over)) faults.add(`out of sight: ${unseen}`);
    if (over || presses === 2) await picture(over ? 'end' : 'play');
    ended = over;
    if (over) continue;
    const actions = [
      { type: 'pointerMove', ...point },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    presses += 1;
    ended = !!long && presses === PRESSES_OF_A_LONG_MATCH;
  }
  if (!ended) faults.add('it did not end');
  for (const error of await run(() => window.errors)) faults.add(error);
  const size = await run(() => `${innerWidth}x${innerHeight}`);
  console.log(`${title} at ${size}: ${presses} presses; ${[...faults].join('; ') || 'no fault'}`);
  return faults;
}

let session;
try {
  await server.start();
  await sleep(1000);
  const opened = await call('session', { capabilities: { alwaysMatch: BROWSERS[name].wanted } });
  session = `session/${opened.sessionId}`;
  console.log(opened.capabilities.browserName, opened.capabilities.browserVersion);
  await call(`${session}/window/rect`, { width: 390, height: 800 });

  const player = await server.api('players', { name: 'Ann' });
  await call(`${session}/url`, { url: server.url });
  const script = "localStorage.setItem('rondel.player', arguments[0])";
  await call(`${session}/execute/sync`, { script, args: [JSON.stringify(player)] });
  const games = GAMES.filter((it) => process.env.ONLY?.split(',').includes(it.game) ?? true);
  for (const game of games) if ((await play(session, player, game)).size) process.exitCode = 1;
} finally {
  if (session) await call(session, undefined, 'DELETE');
  driver.kill();
  await server.remove();
}
