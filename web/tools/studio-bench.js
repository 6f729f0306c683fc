// Times the studio from a save to the same move on show again, in a copy of Hearts.
//
//   RONDEL=../target/release/rondel node web/tools/studio-bench.js [MOVE] [SAVES]
//
// Each save changes the rules and a line of the view. The time ends when all five tables have drawn
// that line: from the press of Ctrl+S, or from the write of another editor to the disk.

import { launch, openPage } from '../tests/e2e/harness/browser.js';
import * as harness from '../tests/e2e/harness/studio.js';

const [move = 200, saves = 15] = process.argv.slice(2).map(Number);
const FILE = 'bench/game.lua';

/** The view says which save it is, and the state has that too, so that every position changes. */
const marked = (text) =>
  text.replace('target = options.target,', 'target = 1e9, save = "save 0",').replace(
    /return game\n$/,
    `local view = game.view
function game.view(state, seat)
  local shown = view(state, seat)
  table.insert(shown.parts, parts.text(state.save))
  return shown
end
return game
`,
  );

/** Runs in the page. Resolves with the time of the first frame after each table has the words. */
function whenDrawn(words) {
  addEventListener('keydown', ({ key }) => key === 's' && (window.pressedAt = Date.now()), true);
  const has = (frame) => frame.contentDocument.body.textContent.includes(words);
  window.drawn = new Promise((done) => {
    const look = () =>
      [...document.querySelectorAll('iframe')].every(has)
        ? setTimeout(() => done(Date.now()))
        : requestAnimationFrame(look);
    look();
  });
}

const [studio, browser] = [new harness.Studio(), await launch()];
try {
  studio.run('game', 'new', 'bench', '--from', 'hearts');
  studio.write(FILE, marked(studio.read(FILE)));
  const page = await openPage(browser, (await studio.start()).url, { hasty: true });
  await page.goto(studio.url);
  await harness.botsPlay(page, move);
  const isThere = () => harness.shownMove(page).getByText(`Move ${move} of ${move}`);
  await isThere().waitFor({ timeout: 600_000 });

  const times = { 'Ctrl+S in the page': [], 'Another editor': [] };
  for (let save = 1; save <= 2 * saves; save++) {
    const [before, after, isInPage] = [`save ${save - 1}`, `save ${save}`, save % 2];
    if (isInPage) await harness.replace(page, 'game.lua', before, after);
    await page.waitForTimeout(1000);
    await page.evaluate(whenDrawn, after);
    const written = Date.now();
    if (isInPage) await page.keyboard.press('Control+s');
    else studio.write(FILE, studio.read(FILE).replace(before, after));
    const [drawn, pressed] = await page.evaluate(async () => [
      await window.drawn,
      window.pressedAt,
    ]);
    await isThere().waitFor();
    Object.values(times)[1 - isInPage].push(drawn - (isInPage ? pressed : written));
  }
  for (const [how, all] of Object.entries(times)) {
    all.sort((a, b) => a - b);
    console.log(
      `${how}: move ${move} in ${all[all.length >> 1]} ms (median of ${all.length}; ${all[0]} to ${all.at(-1)})`,
    );
  }
} finally {
  await Promise.all([browser.close(), studio.remove()]);
}
