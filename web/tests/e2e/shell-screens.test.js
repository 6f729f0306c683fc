// Every game fits every screen. PROMPTS=9999 plays each match to its end, and SHOTS=FOLDER pictures it.

import { expect, test } from 'vitest';
import { GAMES } from './harness/catalogue.js';
import { drawn, NAMES, SCREENS, traffic, useGames } from './harness/games.js';
import { accessible, log } from './harness/index.js';
import { outOfSight } from './harness/sight.js';

const PROMPTS = Number(process.env.PROMPTS ?? 14);
const site = useGames();

/** Runs in the page. The log's lines, newest first, without the details that only it has. */
function loggedLines(log) {
  const lines = [...log.querySelectorAll('li:not(.heading)')].map((it) => it.cloneNode(true));
  for (const line of lines) line.querySelector('.detail')?.remove();
  return lines.map((it) => it.textContent.trim());
}

/** The lines that have come on top of `earlier`. */
function addedTo(earlier, lines) {
  const top = earlier.slice(0, 8);
  const place = lines.findIndex((_, at) => top.every((it, nth) => lines[at + nth] === it));
  return top.length && place >= 0 ? lines.slice(0, place) : lines;
}

test.for(GAMES)(
  '$title keeps its prompt, clock and news in sight',
  { timeout: PROMPTS * 20_000 },
  async ({ title }) => {
    const match = site.matches[title];
    let socket;
    const page = await site.visit(match.path, {
      player: match.players[0],
      prepare: (it) => (socket = traffic(it)),
    });
    const news = page.getByRole('region', { name: 'News' });
    const faults = [];
    let told = 0;
    let logged = [];

    for (let prompt = 0; prompt < PROMPTS; prompt++) {
      const frame = await match.until(0);
      await socket.shows(frame);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await drawn(page);
        const where = `${screen.width}x${screen.height}`;
        const unseen = await page.evaluate(outOfSight, !!frame.result);
        faults.push(...unseen.map((it) => `prompt ${prompt} at ${where}: ${it}`));
        if (process.env.SHOTS && (unseen.length || frame.result || prompt % 5 === 3)) {
          await page.screenshot({ path: `${process.env.SHOTS}/${title}-${prompt}-${where}.png` });
        }
        if (prompt === 3 && screen === SCREENS[0]) await accessible(page);
      }

      // The last screen has the log beside the news, and the news must not have missed any of it.
      const earlier = logged;
      logged = await log(page).evaluate(loggedLines);
      const fresh = addedTo(earlier, logged);
      const latest = fresh.find((it) => it.includes(NAMES[0]));
      const said = (await news.locator('li').allTextContents()).map((it) => it.trim());
      if (latest && fresh.length < 24) expect(said).toContain(latest);
      told += await news.locator('.mine').count();

      if (frame.result) break;
      await match.answer(0);
    }
    expect(faults).toEqual([]);
    expect(told).toBeGreaterThan(0);
  },
);
