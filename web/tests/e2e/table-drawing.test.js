// What a table of parts shows: movement, marks on any colour, and an author's pictures as pictures.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { afterAll, expect, test } from 'vitest';
import { drawn } from './harness/games.js';
import { button, dialog, fits, useSite } from './harness/index.js';
import { piece, place, sit } from './harness/table.js';

const COLOURS = ['white', 'black', 'yellow', '#8dffb4', '#0a4a24'];
const MARKUP = '<img src=x onerror=window.ran=1>';
const RUDE_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran=1">
  <script>top.ran=1</script><circle cx="4" cy="4" r="4"/></svg>`;

const GAMES = {
  colours: `local game = { name = "Colours", seats = 2, secrets = false }
    local colours = { ${COLOURS.map((it) => `"${it}"`)} }
    function game.play() ask(1, "go", { 1, 2, 3, 4, 5 }) return drawn() end
    function game.view()
      local spaces, cells = {}, {}
      for x, colour in ipairs(colours) do
        spaces[x] = { name = x, x = x, y = 0, fill = colour, choice = x }
        cells[x] = { id = "cell " .. x, colour = colour, choice = x }
      end
      return { parts.board { spaces = spaces }, parts.grid { cells } }
    end
    return game`,
  rude: `local game = { name = "Rude", seats = 2, secrets = false }
    local words, picture = "${MARKUP}", "rude.svg"
    function game.play() ask(1, "go", { { at = words } }) return drawn() end
    function game.view()
      local card = { kind = "card", title = words, text = words, picture = picture }
      return {
        parts.counters({ words, 2 }, { title = words, icon = card }),
        parts.board {
          shapes = {
            { shape = "picture", x = 0, y = 0, width = 3, height = 3, picture = picture },
            { shape = "text", x = 1, y = 1, text = words },
          },
          spaces = { { name = words, x = 2, y = 2, picture = picture, label = words } },
        },
        parts.hand { card },
      }
    end
    return game`,
  tricks: `local game = { name = "Tricks", seats = 2, secrets = false }
    function game.setup() return { played = 0 } end
    function game.play(state)
      for _, seat in ipairs { 1, 2, 2, 1 } do
        ask(seat, "play", { "on" })
        state.played = state.played + 1
      end
      return drawn()
    end
    function game.view(state)
      local cards, hand = {}, { { rank = "A", suit = "spades" }, { rank = "4", suit = "clubs" } }
      local taker = state.played >= 2 and 2 or nil
      if state.played >= 1 then cards[1] = table.remove(hand, 1) cards[1].seat, cards[1].to_seat = 1, taker end
      if state.played >= 2 then cards[2] = { seat = 2, rank = "2", suit = "hearts", to_seat = taker } end
      if state.played >= 3 then cards[3] = { seat = 2, rank = "3", suit = "clubs" } end
      return { parts.trick(cards, { held = { #hand, math.min(2, 3 - state.played) } }), parts.hand(hand) }
    end
    return game`,
};

const folder = mkdtempSync(join(tmpdir(), 'rondel-games-'));
for (const [id, source] of Object.entries(GAMES)) {
  mkdirSync(join(folder, id));
  writeFileSync(join(folder, id, 'game.lua'), source);
}
writeFileSync(join(folder, 'rude', 'rude.svg'), RUDE_PICTURE);
const site = useSite({ flags: ['--games', folder] });
afterAll(() => rmSync(folder, { recursive: true }));

const twoPlay = (game) => site.match(['Ann', 'Bea'], { game });

/** Runs in the page. Notes each animation of a piece: whose, and what it changes from what. */
function noteMovement() {
  const { animate } = Element.prototype;
  window.movement = [];
  Element.prototype.animate = function (frames, ...rest) {
    const name = this.closest('[role="img"]')?.ariaLabel ?? 'a piece that has gone';
    const [first] = new KeyframeEffect(null, frames).getKeyframes();
    window.movement.push({ name, ...first });
    return animate.call(this, frames, ...rest);
  };
}

const movement = async (page) => (await drawn(page), page.evaluate('movement.splice(0)'));

test.for(['no-preference', 'reduce'])(
  'a piece slides unless motion is reduced: %s',
  async (reducedMotion) => {
    const match = await twoPlay('chess');
    const { page } = await sit(match, 1, { reducedMotion });
    const [from, { height }] = await Promise.all(
      [1, 2].map(() => piece(page, /pawn.* e2$/).boundingBox()),
    );
    await page.evaluate(noteMovement);
    await match.act(0, { from: 'e2', to: 'e4' });
    const to = await piece(page, /pawn.* e4$/).boundingBox();
    const slides = (await movement(page)).filter((it) => it.translate && it.name.endsWith('e4'));
    expect(to.y - from.y).toBeGreaterThan(height);
    expect(slides.map((it) => Math.round(parseFloat(it.translate.split(' ')[1])))).toEqual(
      reducedMotion === 'reduce' ? [] : [Math.round(from.y - to.y)],
    );
  },
);

test('cards fly to the trick and turn over, and a finished trick lingers and is swept', async () => {
  const match = await twoPlay('tricks');
  const { page } = await sit(match, 0, { reducedMotion: 'no-preference' });
  const trick = page.getByRole('group', { name: 'The trick' }).getByRole('img');
  const cards = () => trick.evaluateAll((all) => all.map((it) => it.ariaLabel));
  await page.clock.install();
  await page.evaluate(noteMovement);
  await match.act(0, 'on');
  await trick.waitFor();
  expect(await movement(page)).toContainEqual(
    expect.objectContaining({ name: 'Ann, Ace of spades', translate: expect.stringMatching(/px/) }),
  );

  await page.clock.pauseAt(Date.now() + 20_000);
  await match.act(1, 'on');
  await trick.nth(1).waitFor();
  await match.act(1, 'on');
  await button(page, 'On').waitFor();
  expect(await cards()).toEqual(['Ann, Ace of spades', 'Bea, 2 of hearts']);
  const played = (await page.evaluate('movement.splice(0)')).filter((it) =>
    it.name.includes('hearts'),
  );
  expect(played.map((it) => it.transform).filter(Boolean)).toEqual(['scaleX(0)']);

  await page.clock.resume();
  await expect.poll(cards, { timeout: 60_000 }).toEqual(['Bea, 3 of clubs']);
  expect(
    (await movement(page)).filter((it) => it.name.includes('gone') && 'opacity' in it),
  ).toHaveLength(2);
});

/** The greatest contrast ratio between two pixels in the middle rows of a picture. */
function contrastIn(png) {
  const image = UPNG.decode(png);
  const bytes = new Uint8Array(UPNG.toRGBA8(image)[0]);
  const light = Array.from({ length: image.width - 2 }, (_, x) => {
    const at = 4 * (image.width * (image.height >> 1) + x + 1);
    return [0.2126, 0.7152, 0.0722].reduce(
      (sum, it, nth) => sum + it * (bytes[at + nth] / 255) ** 2.2,
      0.05,
    );
  });
  return Math.max(...light) / Math.min(...light);
}

test('whatever can be pressed shows it, on any colour', async () => {
  const match = await twoPlay('colours');
  const [{ page }, other] = await Promise.all([0, 1].map((seat) => sit(match, seat)));
  await page.evaluate('document.activeElement.blur()');
  for (const nth of COLOURS.keys()) {
    for (const name of [nth + 1, `cell ${nth + 1}`])
      expect(contrastIn(await place(page, name).screenshot())).toBeGreaterThan(3);
  }
  expect(await other.page.locator('[data-piece]').count()).toBe(0);
});

test("an author's words stay words, and pictures stay pictures", async () => {
  const { page } = await sit(await twoPlay('rude'), 0);
  expect(await page.locator('[data-part="board"] text').allTextContents()).toEqual([MARKUP]);
  expect(await page.locator('[data-piece]').getAttribute('aria-label')).toBe(MARKUP);
  await page.getByRole('list', { name: 'Players' }).getByRole('button').first().tap();
  expect(await dialog(page).textContent()).toContain(MARKUP);
  expect(await page.locator('image[href^="data:image/svg"]').count()).toBeGreaterThan(3);
  expect(await page.locator('main script, [onerror], [onload]').count()).toBe(0);
  expect(await page.evaluate('window.ran')).toBe(undefined);
  await fits(page);
});
