// Every game fits every screen. PROMPTS=9999 plays each match to its end, and SHOTS=FOLDER pictures it.

import { expect, test } from 'vitest';
import { GAMES } from './harness/catalogue.js';
import { drawn, NAMES, SCREENS, traffic, useGames } from './harness/games.js';
import { accessible, log } from './harness/index.js';
import { outOfSight } from './harness/sight.js';

const PROMPTS = Number(process.env.PROMPTS ?? 14);
const site = useGames();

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
    // Only the log has a line's detail.
    const lines = (within) =>
      within
        .locator('li:not(.heading)')
        .evaluateAll((all) =>
          all.map((li) =>
            li.textContent.replace(li.querySelector('.detail')?.textContent ?? '', ''),
          ),
        );
    const news = page.getByRole('region', { name: 'News' });
    const faults = [];
    let told = 0;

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

      // The last screen has the log beside the news. Its newest line comes first.
      const [said, logged] = await Promise.all([lines(news), lines(log(page))]);
      const mine = await news.locator('.mine').allTextContents();
      const latest = logged.slice(0, said.length).find((it) => it.includes(NAMES[0]));
      if (latest && said.length < 24) expect(said).toContain(latest);
      told += mine.length;

      if (frame.result) break;
      await match.answer(0);
    }
    expect(faults).toEqual([]);
    expect(told).toBeGreaterThan(0);
  },
);
