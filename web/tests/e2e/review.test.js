import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { SCREENS } from './harness/games.js';
import {
  accessible,
  button,
  fits,
  log,
  PHONE,
  PLAIN_HOST,
  press,
  sees,
  useSite,
} from './harness/index.js';

const site = useSite();

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const threw = ({ type }) => type === 'threw';
const scrubber = (page) => page.getByRole('slider');
const caption = (page) => page.locator('[data-part="caption"]');
const addressed = (page) => new URL(page.url()).searchParams.get('at');
const column = (page, nth) => page.getByRole('button', { name: `Column ${nth},` });

/** Changes what the server says on the routes that match. */
const tamper = (page, routes, change) =>
  page.route(routes, async (route) => {
    const json = await (await route.fetch()).json();
    change(json);
    await route.fulfill({ json });
  });

/** A finished match between bots, of more than a page of frames. */
const long = { frames: [] };

beforeAll(async () => {
  const { server } = site;
  const host = await server.api('players', { name: 'Host' });
  const seats = Array(8).fill('bot:steady');
  const terms = { game: 'tycoon', seats, bot_pace_ms: 0, options: { max_rounds: 14 } };
  long.id = (await server.api('matches', terms, host)).id;
  const path = `matches/${long.id}`;
  await vi.waitUntil(async () => (await server.api(path)).result, { timeout: 120_000 });
  for (let from = 0; from !== null;) {
    const { frames, next } = await server.api(`${path}/frames?from=${from}`);
    long.frames.push(...frames);
    from = next;
  }
  long.last = long.frames.length - 1;
  long.throws = long.frames.flatMap(({ events }) => events.filter(threw));
  expect(long.last).toBeGreaterThan(200);
});

/** A match whose first `asks` are answered with their defaults, while Ann has her page open. */
async function watched(asks, settings) {
  const match = await site.match(['Ann', 'Bob'], settings);
  const page = await match.open(0);
  await log(page).waitFor();
  const path = `matches/${match.id}`;
  for (let answered = 0; answered < asks; answered++) {
    const [seat] = (await site.server.api(`${path}/frame`)).waiting;
    const frame = await site.server.api(
      `${path}/frame?seat=${seat}`,
      undefined,
      match.players[seat],
    );
    await match.act(seat, frame.ask.default);
  }
  await site.server.api(`${path}/resign`, { seat: 1 }, match.players[1]);
  return page;
}

test('a player replays a match by buttons, scrubber and keys, from their own seat', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await match.open(1, { viewport: PHONE });
  const columns = [0, 1, 2, 3, 4, 5, 0, 1, 0, 1, 0];
  for (const [nth, it] of columns.entries()) await match.act(nth % 2, { type: 'drop', column: it });
  const asked = page.waitForRequest(/frames/);
  await follow(page, 'Replay');
  expect((await asked).url()).toContain('seat=1');

  async function shows(seq) {
    await sees(page, `Move ${seq} of 11`);
    const discs = page.getByRole('button', { name: /^Column/ });
    const labels = () => discs.evaluateAll((all) => all.map((it) => it.ariaLabel).join());
    await expect.poll(async () => (await labels()).match(/Ann|Bob/g)?.length ?? 0).toBe(seq);
  }
  await shows(0);
  await press(page, 'Next move');
  await shows(1);
  expect(await caption(page).innerText()).toBe('Ann drops a disc in column 1.');
  expect(await column(page, 1).getAttribute('aria-label')).toContain('Ann');
  await scrubber(page).fill('4');
  await shows(4);
  await fits(page);
  const keys = { ArrowRight: 5, End: 11, 'Shift+ArrowLeft': 1, Home: 0, 'Shift+ArrowRight': 10 };
  for (const [key, seq] of Object.entries({ ...keys, ArrowLeft: 9 })) {
    await page.keyboard.press(key);
    await shows(seq);
  }
  await expect.poll(() => addressed(page)).toBe('9');

  await press(page, 'Play');
  await sees(page, 'Final standings');
  await button(page, 'Play').waitFor();
  await page.goBack();
  await sees(page, 'Ann wins');
  expect(addressed(page)).toBe(null);
});

test('at every size a replay fits the screen, with the whole of a long caption', async () => {
  const moves = long.frames.slice(1, -1).filter(({ events }) => events.length <= 8);
  const [{ seq }] = moves.toSorted((a, b) => b.events.length - a.events.length);
  const page = await site.visit(`m/${long.id}?at=${seq}`);
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await caption(page).waitFor();
  const unseen = () =>
    page.evaluate(() => {
      const parts = ['[data-part="board"]', '[data-part="caption"]', '[type="range"]', 'nav'];
      const isCut = (selector) => {
        const it = document.querySelector(selector);
        const { left, right, top, bottom } = it.getBoundingClientRect();
        const ends = [top + 2, bottom - 2].map((y) =>
          document.elementFromPoint((left + right) / 2, y),
        );
        return it.scrollWidth > it.clientWidth || !ends.every((end) => it.contains(end));
      };
      const { scrollWidth, scrollHeight } = document.documentElement;
      const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
      return [...parts.filter(isCut), ...(scrolls ? ['the page scrolls'] : [])];
    });
  for (const viewport of SCREENS) {
    await page.setViewportSize(viewport);
    await expect.poll(unseen, { timeout: 20_000, message: `at ${viewport.width}` }).toEqual([]);
  }
});

test('a link leads to its move, or to the nearest that there is', async () => {
  for (const [at, seq] of Object.entries({ 201: 201, 99999: long.last, '-3': 0, soon: 0 })) {
    const page = await site.visit(`m/${long.id}?at=${at}`);
    await sees(page, `Move ${seq} of ${long.last}`);
    await log(page).waitFor();
    await expect.poll(() => addressed(page)).toBe(String(seq));
  }
});

test('an animated table follows steps and leaps in both directions', async () => {
  const page = await site.visit(`m/${long.id}?at=150`, { reducedMotion: 'no-preference' });
  await log(page).waitFor();
  for (const key of ['ArrowRight', 'End', 'Home', 'Shift+ArrowRight', 'ArrowLeft', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  await sees(page, `Move 10 of ${long.last}`);
  const thrown = long.frames.slice(0, 11).flatMap(({ events }) => events.filter(threw));
  await expect
    .poll(() =>
      log(page)
        .getByText(/ throws \d/)
        .count(),
    )
    .toBe(thrown.length);
});

test('a match that was deserted has a replay, and one that never began has none', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  await match.act(0, { type: 'drop', column: 3 });
  const page = await site.visit('');
  // Desertion takes 30 days.
  await page.routeWebSocket(/api\/ws/, (near) => {
    const far = near.connectToServer();
    far.onMessage((it) => near.send(it.replace('"status":"playing"', '"status":"abandoned"')));
  });
  await page.goto(`${site.server.url}m/${match.id}`);
  await follow(page, 'Replay');
  await press(page, 'Go to the end');
  await sees(log(page), 'Ann drops a disc in column 4.');

  const [host] = match.players;
  const { id } = await site.server.api('matches', { game: 'four', seats: ['me', 'open'] }, host);
  await site.server.api(`matches/${id}/cancel`, {}, host);
  await page.goto(`${site.server.url}m/${id}?at=0`);
  await sees(page, 'This match was cancelled');
  expect(await page.getByRole('link', { name: 'Replay' }).count()).toBe(0);
});

test('a match that is still going on has no replay', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const page = await site.visit(`m/${match.id}?at=0`);
  await log(page).waitFor();
  expect(await scrubber(page).count()).toBe(0);
});

test('the chart gives each seat its worth, and a click on it goes to that move', async () => {
  const page = await site.visit(`m/${long.id}`, { viewport: PHONE, colorScheme: 'dark' });
  await follow(page, 'Net worth');
  const chart = page.getByRole('img', { name: /move by move/ });
  await chart.waitFor();
  await scrubber(page).fill('100');
  const worths = long.frames.map(({ view }) => view.net_worth[2]);
  const figures = [worths[100], Math.max(...worths), worths.at(-1)];
  const cells = page.getByRole('row', { name: /Steady 3/ }).getByRole('cell');
  await expect
    .poll(() => cells.allInnerTexts())
    .toEqual(figures.map((it) => it.toLocaleString('en')));
  await fits(page);

  const tick = await chart.getByText('200', { exact: true }).last().boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 40);
  await page.locator('[data-part="board"]').waitFor();
  expect(Math.abs(addressed(page) - 200)).toBeLessThan(4);
});

test('the record can be downloaded', async () => {
  const page = await site.visit(`m/${long.id}?at=0`);
  const download = page.waitForEvent('download');
  await follow(page, 'Download the record');
  const saved = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(saved).toEqual(await site.server.api(`matches/${long.id}/record`));
});

test('frames that were refused can be asked for again', async () => {
  const page = await site.visit(`m/${long.id}`, { tolerate: /500/ });
  const json = { error: { code: 'internal', message: 'the rules broke' } };
  await page.route(/from=200/, (route) => route.fulfill({ status: 500, json }), { times: 1 });
  await follow(page, 'Fair dice');
  await press(page, 'Try again');
  await sees(page, `All ${long.throws.length} throws follow from the seed.`);
});

test('the dice are checked on plain HTTP, and their totals counted', async () => {
  const root = `http://${PLAIN_HOST}:${site.server.port}/`;
  const page = await site.visit(`m/${long.id}`, { root, viewport: PHONE });
  expect(await page.evaluate(() => crypto.subtle)).toBe(undefined);
  await follow(page, 'Fair dice');
  await sees(page, 'The dice check out');
  await sees(page, 'no commitment from before the end');
  const sevens = long.throws.filter(({ dice }) => dice[0] + dice[1] === 7).length;
  const rows = page.getByRole('table', { name: 'Totals of two dice' }).getByRole('row');
  const [total, seen, expected] = (await rows.nth(6).innerText()).split(/\s+/).map(Number);
  expect([total, seen]).toEqual([7, sevens]);
  expect(expected).toBeCloseTo(long.throws.length / 6, 0);
  await fits(page);
});

test('set dice are told apart, and the commitment is the one seen during the match', async () => {
  const page = await watched(12, { practice: { position: {}, dice: [4, 6, 4, 6] } });
  await follow(page, 'Fair dice');
  await sees(page, 'The dice check out');
  await sees(page, 'The first 4 dice were set for practice');
  await sees(page, 'This browser saved the commitment');
});

test('another seed is caught, though the server now commits to it', async () => {
  const page = await watched(2);
  const { seed, seed_sha256 } = await site.server.api(`matches/${long.id}/record`);
  await tamper(page, /api\/matches\/[\w-]+$/, (it) => Object.assign(it, { seed_sha256 }));
  await tamper(page, /record$/, (it) => Object.assign(it, { seed, seed_sha256 }));
  await page.reload();
  await follow(page, 'Fair dice');
  await sees(page, 'The dice do not check out');
  await sees(page, 'The seed does not match its commitment.');
});

test('a changed throw is caught, and can be looked at', async () => {
  const page = await site.visit(`m/${long.id}`);
  const { seq } = long.frames.findLast(({ events }) => events.some(threw));
  await tamper(page, /frames/, ({ frames }) => {
    const event = frames.find((it) => it.seq === seq)?.events.find(threw);
    if (event) event.dice[1] = (event.dice[1] % 6) + 1;
  });
  await follow(page, 'Fair dice');
  await sees(page, 'The dice do not check out');
  await sees(page, 'The seed matches its commitment.');
  await sees(page, `1 of ${long.throws.length} throws does not follow from the seed.`);
  await accessible(page);
  await press(page, 'Show that move');
  await sees(page, `Move ${seq} of ${long.last}`);
});

test('the review speaks Chinese', async () => {
  const page = await site.visit(`m/${long.id}?at=5&tab=dice`, { locale: 'zh-CN', viewport: PHONE });
  await sees(page, '骰子通过验证');
  const words = await page.getByRole('main').innerText();
  expect(words.replace(/[\da-f]{64}|SHA-256/g, '')).not.toMatch(/[a-z]/i);
  await fits(page);
  await press(page, '回放');
  await sees(page, `第 5 步，共 ${long.last} 步`);
});
