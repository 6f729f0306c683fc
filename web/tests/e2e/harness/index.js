import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { accessible } from './axe.js';
import { launch, openPage } from './browser.js';
import { Server } from './server.js';

export { accessible };
export { DESKTOP, PHONE, PLAIN_HOST, TABLET } from './browser.js';

/** A server and a browser for one file. A test fails if one of its pages logs an error. */
export const useSite = (settings) => useSiteOn(new Server(settings));

/** The same, on anything that has a `Server`'s `start`, `remove`, `url` and `api`. */
export function useSiteOn(server, browserSettings) {
  let browser;
  let errors = [];

  beforeAll(async () => {
    [browser] = await Promise.all([launch(browserSettings), server.start()]);
  });
  afterEach(async () => {
    const seen = errors;
    errors = [];
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server.remove()]));

  /**
   * `tolerate` matches what Chromium itself logs about the faults that the test causes.
   * `prepare` is given the page before it loads.
   */
  async function visit(path, { tolerate, prepare, root = server.url, ...settings } = {}) {
    const url = new URL(path, root).href;
    const page = await openPage(browser, url, settings);
    const own = errors;
    page.on('pageerror', (error) => own.push(error.stack));
    page.on('console', (line) => {
      if (line.type() === 'error' && !tolerate?.test(line.text())) own.push(line.text());
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  }

  /** Starts an untimed match between new players with these names. */
  async function match(names, settings) {
    const players = await Promise.all(names.map((name) => server.api('players', { name })));
    const seats = names.map((_, seat) => (seat ? 'open' : 'me'));
    const body = { game: 'tycoon', seats, clock: null, ...settings };
    const { id } = await server.api('matches', body, players[0]);
    for (const player of players.slice(1)) await server.api(`matches/${id}/join`, {}, player);
    return {
      id,
      players,
      view: async () => (await server.api(`matches/${id}/frame`)).view,
      open: (seat, extras) => visit(`m/${id}`, { player: players[seat], ...extras }),
      /** Answers a seat's open ask through the API. */
      async act(seat, command) {
        const { ask } = await server.api(
          `matches/${id}/frame?seat=${seat}`,
          undefined,
          players[seat],
        );
        await server.api(`matches/${id}/commands`, { seat, ask: ask.id, command }, players[seat]);
      },
    };
  }

  return { server, visit, match };
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export async function press(within, ...names) {
  for (const name of names) await button(within, name).click();
}

export const sees = (within, words) => within.getByText(words).first().waitFor();

export const log = (page) => page.getByRole('region', { name: 'Log' });

export const news = (page) => page.getByRole('region', { name: 'News' });

export const dialog = (page) => page.getByRole('dialog');

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Fails if the page, as it is now, has a grave axe finding or scrolls sideways. */
export async function fits(page) {
  await accessible(page);
  expect(await scrollsSideways(page)).toBe(false);
}
