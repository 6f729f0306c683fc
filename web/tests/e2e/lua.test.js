import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { button, dialog, fits, log, news, PHONE, press, sees, useSite } from './harness/index.js';
import { unfoldForm } from './harness/people.js';
import { BINARY } from './harness/server.js';

// The examples as 0.1.0 shipped them, never edited, which prove that views of that time still draw.
// They are copied, so that a script can come and go beside them.
const folder = mkdtempSync(join(tmpdir(), 'rondel-games-'));
cpSync(resolve(import.meta.dirname, 'games-0.1.0'), folder, { recursive: true });
writeFileSync(
  join(folder, 'careless.lua'),
  `local game = { name = "Careless", seats = { 2, 2 }, secrets = false }
  function game.setup() return { hands = { 5, 6 } } end
  function game.play()
    local fields = { seat = 1, owner = 1, best_seat = 2, seats = { 1, 2 }, winning_seats = { 1 } }
    fields.text = "{seat} {owner} {best_seat}; {seats}; {winning_seats}"
    emit(fields)
    ask(1, "go", { "on" })
    ask(2, "go", { "on" })
    return won_by(1)
  end
  function game.view(state, seat) return { hand = state.hands[seat == 1 and 1] + 0, owner = 1 } end
  return game`,
);
writeFileSync(
  join(folder, 'passing.lua'),
  `local game = { name = "Passing", seats = 2, secrets = false }
  game.translations = { zh = { pass = "传 {n} 张给{to_seat}", ["{seat} wants {n}"] = "{seat}要 {n} 张" } }
  game.questions = { pass = {
    forms = function() return { { type = "give", cards = some_of(range(1, 4)) } } end,
    check = function(_, _, it) return #it.cards == 2, "{seat} wants {n}", { seat = 2, n = 2 } end,
  } }
  function game.play() ask(1, "pass", nil, { n = 2, to_seat = 2 }) return drawn() end
  function game.view() return { parts.text("Cards") } end
  return game`,
);
const site = useSite({ flags: ['--games', folder] });
afterAll(() => rmSync(folder, { recursive: true }));

const part = (page, name) => page.getByRole('group', { name, exact: true });
const pieces = (within) => within.locator('[data-piece]');
const names = (found) => found.evaluateAll((all) => all.map((it) => it.ariaLabel));
const faces = (within) => names(within.getByRole('img'));
const partOf = ({ view }, kind) => view.parts.find((it) => it.part === kind);
const shownAt = (page) => ({ id: new URL(page.url()).pathname.split('/').at(-1) });

const frameOf = ({ id, players }, seat) =>
  seat === undefined
    ? site.server.api(`matches/${id}/frame`)
    : site.server.api(`matches/${id}/frame?seat=${seat}`, undefined, players[seat]);

/** Has `move` play whichever seat with a page is waited for, and returns the match's last frame. */
async function playOut(match, pages, move) {
  for (let seq = -1; ;) {
    const frame = await vi.waitUntil(
      async () => {
        const it = await frameOf(match);
        return it.seq > seq && (it.result || it.waiting.some((seat) => pages[seat])) && it;
      },
      { timeout: 60_000, interval: 10 },
    );
    if (frame.result) return frame;
    await move(pages[frame.waiting.find((seat) => pages[seat])], frame);
    seq = frame.seq;
  }
}

/** The seats with the most points. */
const leaders = (scores) => [...scores.keys()].filter((it) => scores[it] === Math.max(...scores));

async function readRules(page, label, words) {
  await press(page, label);
  await sees(dialog(page), words);
  await fits(page);
  await page.keyboard.press('Escape');
}

/** From the new-match form, with one option set, against one bot that does not pause. */
async function startAgainstBot(page, option, value) {
  await page.getByText('House rules').click();
  await page.getByLabel(option).fill(value);
  for (const seat of [4, 3]) await press(page, `Remove seat ${seat}`);
  await page.locator('select.half').selectOption('instant');
  await press(page, 'Start the match');
  await news(page).waitFor();
  return shownAt(page);
}

test('Pig is set up, read about and played to its end against a bot, on a phone', async () => {
  const page = await site.visit('', { viewport: PHONE });
  await page.getByRole('radio', { name: /^Pig/ }).check();
  await readRules(page, 'Rules', 'A one empties it');
  await unfoldForm(page);
  const match = await startAgainstBot(page, 'Points to win', '10');
  await sees(page, '0 in the pot');
  await sees(page, 'Roll the die, or hold what you have');
  await readRules(page, 'Rules', 'A one empties it');

  const last = await playOut(match, [page], async (_, frame) => {
    const { pot } = partOf(frame, 'text');
    await sees(page, new RegExp(`^${pot} in the pot`));
    await press(page, pot < 6 ? 'Roll' : 'Hold');
  });
  const best = Math.max(...partOf(last, 'scores').values);
  expect(best).toBeGreaterThanOrEqual(10);
  await sees(page, / wins$/);
  await sees(page.getByRole('region', { name: 'The game' }), new RegExp(`^${best}$`));
  await sees(page, 'The goal of 10 has been reached.');
  await press(page, 'Open the log');
  await sees(log(page), /rolls a [2-6]/);
  await fits(page);
});

test('Night Market keeps hands and bids secret, in Chinese and in English', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'market', options: { rounds: 3 } });
  const ann = await match.open(0, { viewport: PHONE, locale: 'zh-CN' });
  const bob = await match.open(1, { colorScheme: 'dark' });
  const watcher = await site.visit(`m/${match.id}`);
  const held = async (seat) =>
    (await frameOf(match, seat)).view.parts.at(-1).cards.map((it) => it.text);
  const [hers, his] = [await held(0), await held(1)];
  const backs = (words) => Array(3).fill(words);

  await sees(ann, '第 1 回合，共 3 回合');
  await readRules(ann, '规则', '相同的出价互相抵消');
  expect(await names(pieces(part(ann, '你的手牌')))).toEqual(
    hers.map((card) => `出价 ${card}（${card}）`),
  );
  expect(await faces(part(ann, 'Bob'))).toEqual(backs('Bob，背面朝上'));
  await sees(watcher, 'Round 1 of 3');
  expect(await faces(part(watcher, 'Ann'))).toEqual(backs('Ann, face down'));
  expect(await part(watcher, 'Your hand').count()).toBe(0);

  // Her bid changes nothing that he is sent, or shown, but whom the table waits for.
  const before = await frameOf(match, 1);
  const hidden = before.view.parts.find((it) => it.title?.seat === 0);
  expect(hidden.cards).toEqual(backs({ hidden: true, seat: 0 }));
  await pieces(ann).last().click();
  await sees(ann, '正在等待Bob');
  await sees(ann, `你的选择：出价 ${hers.at(-1)}`);
  const marked = (await faces(part(ann, '你的手牌'))).filter((it) => it.endsWith('已标记'));
  expect(marked).toEqual([`${hers.at(-1)}，已标记`]);
  await sees(watcher, /^Waiting for Bob$/);
  const after = await frameOf(match, 1);
  expect([after.view, after.events]).toEqual([before.view, []]);
  await sees(bob, 'Bid one of your cards');
  expect(await faces(part(bob, 'Ann'))).toEqual(backs('Ann, face down'));
  for (const page of [bob, watcher]) expect(await log(page).innerText()).not.toMatch(/bids/);

  await pieces(bob).first().click();
  await sees(log(bob), `Ann bids ${hers.at(-1)}`);
  await sees(ann, `Bob 出价 ${his[0]}`);
  await fits(bob);

  const last = await playOut(match, [ann, bob], async (page, frame) => {
    const { round } = partOf(frame, 'text');
    await sees(page, page === ann ? `第 ${round} 回合` : `Round ${round} of`);
    await pieces(page).first().click();
  });
  const [winner, tied] = leaders(partOf(last, 'scores').values).map((it) => ['Ann', 'Bob'][it]);
  await sees(ann, tied ? '并列第一' : `${winner}获胜`);
  await sees(bob, tied ? 'Ann and Bob tie' : `${winner} wins`);
  await fits(ann);
});

test('Flip is played on its squares, by touch and by keyboard, and replayed', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'flip', options: { size: 4 } });
  const [ann, bob] = [await match.open(0, { viewport: PHONE }), await match.open(1)];
  const board = (page) => page.getByRole('table', { name: 'Board' });
  await sees(ann, 'Put a disc on a square');
  await sees(bob, 'Waiting for Ann');
  expect([await pieces(ann).count(), await pieces(bob).count()]).toEqual([4, 0]);
  await fits(ann);

  const discs = (frame) => partOf(frame, 'scores').values.reduce((sum, it) => sum + it);
  const drawn = (page) => expect.poll(async () => (await faces(board(page))).length);
  const last = await playOut(match, [ann, bob], async (page, frame) => {
    await drawn(page).toBe(discs(frame));
    await (page === ann ? pieces(page).first().click() : pieces(page).last().press('Enter'));
  });
  const scores = partOf(last, 'scores').values;
  const [winner, tied] = leaders(scores).map((it) => ['Ann', 'Bob'][it]);
  for (const page of [ann, bob]) await sees(page, tied ? 'Ann and Bob tie' : `${winner} wins`);
  expect((await faces(board(bob))).filter((it) => it.startsWith('Ann'))).toHaveLength(scores[0]);

  await bob.getByRole('link', { name: 'Replay' }).click();
  await button(bob, 'Next move').waitFor();
  await drawn(bob).toBe(4);
  await press(bob, 'Next move');
  await sees(log(bob), 'Ann flips 1');
  await drawn(bob).toBe(5);
  expect(await pieces(bob).count()).toBe(0);
  await press(bob, 'Go to the end');
  await drawn(bob).toBe(discs(last));
  await fits(bob);
});

test('a prompt and a refusal are translated, and then their blanks are filled', async () => {
  const match = await site.match(['Ann', 'Bob'], { game: 'passing' });
  const ann = await match.open(0, { viewport: PHONE, locale: 'zh-CN' });
  await sees(ann, '传 2 张给Bob');
  await ann.locator('form').getByRole('button').last().click();
  await sees(ann, 'Bob要 2 张');
});

test('a starter joins the lobby and leaves it, and its match is played out without the file', async () => {
  const [page, lobby] = [await site.visit(''), await site.visit('')];
  const offer = (it) => it.getByRole('radio', { name: /^Snail race/ });
  await lobby.getByRole('radio', { name: /^Flip/ }).waitFor();
  expect(await offer(lobby).count()).toBe(0);

  execFileSync(BINARY, ['game', 'new', 'Snail race', '--dir', folder]);
  for (const it of [page, lobby]) await offer(it).check();
  const match = await startAgainstBot(page, 'Spaces', '8');

  rmSync(join(folder, 'snail-race.lua'));
  await sees(lobby, 'Snail race is no longer on offer');
  expect(await offer(lobby).count()).toBe(0);
  expect(await button(lobby, 'Start the match').isDisabled()).toBe(true);

  await page.reload();
  await readRules(page, 'Rules', 'Throw two dice');
  const last = await playOut(match, [page], () => pieces(page).first().click());
  expect(partOf(last, 'track').tokens).toContain(7);
  await sees(page, / wins$/);
  await sees(log(page), 'moves to 8');
  await fits(page);
});

test('only the keys of seats are shown as players, and a broken view stops nobody', async () => {
  const table = await site.match(['Ann', 'Bob'], { game: 'careless' });
  const pages = [0, 1, undefined].map((seat) => table.open(seat, { viewport: PHONE }));
  const [ann, bob, visitor] = await Promise.all(pages);
  await sees(news(ann), 'Ann 1 Bob; Ann and Bob; 1');
  const owner = ann.getByRole('term').filter({ hasText: 'Owner' }).locator('+ dd');
  expect((await owner.innerText()).trim()).toBe('1');

  for (const page of [bob, visitor]) await sees(page, 'cannot draw this position for you');
  await fits(bob);
  await press(ann, 'On');
  await press(bob, 'On');
  await visitor.getByRole('link', { name: 'Replay' }).click();
  await sees(visitor, 'cannot draw this position for you');
  expect((await frameOf(table, 0)).result.ranks).toEqual([1, 2]);
});
