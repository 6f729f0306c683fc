// A shared screen shows nothing that a spectator's does not, until its holder asks.

import { expect, test } from 'vitest';
import { GAMES } from './harness/catalogue.js';
import { drawn, traffic, useGames } from './harness/games.js';

const MOVES = Number(process.env.MOVES ?? 25);
const site = useGames({ shared: true });

/** Runs in the page. Every word and picture of the match, hidden ones too. */
function contents() {
  const ownControls =
    '[data-part="prompt"], [role="timer"], [role="log"], [aria-label="Chat"], .tag';
  const copy = document.querySelector('main').cloneNode(true);
  for (const element of copy.querySelectorAll(ownControls)) element.remove();
  const found = [];
  for (const element of copy.querySelectorAll('*')) {
    const texts = [...element.childNodes]
      .filter((it) => it instanceof Text)
      .map((it) => it.data.trim());
    const marks = ['aria-label', 'title', 'd', 'href', 'src', 'cx'].map((it) =>
      element.getAttribute(it),
    );
    found.push(...[...texts, ...marks].filter(Boolean));
  }
  return found;
}

/** What `some` has more often than `others` does. */
function beyond(some, others) {
  const left = [...others];
  return some.filter((it) => !left.includes(it) || !left.splice(left.indexOf(it), 1));
}

test.for(GAMES)('$title keeps its secrets on a shared screen', async ({ title, facing }) => {
  const match = site.matches[title];
  const sockets = [];
  const prepare = (page) => sockets.push(traffic(page));
  const page = await site.visit(match.path, { player: match.players[0], prepare });
  const spectator = await site.visit(match.path, { prepare });
  const show = page.getByRole('button', { name: /^Show .*’s side$/ });
  const prompt = page.locator('[data-part="prompt"]');
  const seats = [...match.players.keys()];
  let [shownTo, covers, secrets] = [null, 0, 0];

  for (let move = 0; move < MOVES; move++) {
    const frame = await match.until(...seats);
    await Promise.all(sockets.map((it) => it.shows(frame)));
    if (frame.result) break;
    const holder = await prompt
      .getByRole('group', { name: 'Play as' })
      .getByRole('button')
      .evaluateAll((all) => all.findIndex((it) => it.ariaPressed === 'true'));
    expect(frame.waiting).toContain(holder);

    const known = await spectator.evaluate(contents);
    if (await show.count()) {
      expect(beyond(await page.evaluate(contents), known)).toEqual([]);
      expect(await prompt.locator('> *').count()).toBe(3);
      await show.click();
      await drawn(page);
      secrets += beyond(await page.evaluate(contents), known).length;
      [shownTo, covers] = [holder, covers + 1];
    } else if (holder !== shownTo) {
      // A board that faces its player has other parts for each, though the facts are the same.
      const told = ({ view, events }) => [facing ? { ...view, parts: null } : view, events];
      expect(told(await match.frame(holder))).toEqual(told(frame));
    }
    await match.answer(holder);
  }
  // Else the comparison would be blind to what the cover hides.
  if (covers) expect(secrets).toBeGreaterThan(0);
});
