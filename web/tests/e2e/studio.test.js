import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSiteOn } from './harness/index.js';
import {
  botsPlay,
  editorOf,
  replace,
  select,
  shownMove,
  Studio,
  tableOf,
} from './harness/studio.js';

const studio = new Studio();
const site = useSiteOn(studio);

const TIDE = `local game = { name = "Tide", seats = 2, secrets = false }
local function tide(state)
  while true do
    wait_ticks(4)
    local surge = dice(6)
    state.water = surge
  end
end
function game.setup()
  local state = { shells = per_seat(0), water = 0, seat = 1 }
  spawn(tide, state)
  return state
end
function game.play(state)
  while state.shells[1] < 1000 do
    ask(state.seat, "wade", { "shallow", "deep" })
    state.shells[state.seat] = state.shels[state.seat] + 1
    state.seat = 3 - state.seat
    tick()
  end
  return ranked_by(state.shells)
end
function game.view(state)
  return { parts.text("{n} shells are found", { n = state.shells[1] + state.shells[2] }) }
end
return game
`;

const region = (page, name) => page.getByRole('region', { name, exact: true });
const isAt = (page, words) => expect.poll(() => shownMove(page).textContent()).toBe(words);
const textOf = (page, file) => editorOf(page, file).innerText();

test('a game is written, mended, changed at move 30, debugged and kept as a test', async () => {
  const page = await site.visit(studio.url);
  await page.getByLabel('Name').fill('Tide');
  await press(page, 'Make the game');
  await sees(tableOf(page, 'Seat 1'), 'Move by one of the dice');

  await editorOf(page, 'tide.lua').press('Control+a');
  await page.keyboard.insertText(TIDE.replace('ranked_by(', 'rank'));
  await sees(page, /^Line 21: /);
  await select(page, 'tide.lua', 'rank');
  await page.keyboard.type('ranke');
  await sees(page.locator('.cm-completionInfo'), 'Ranks the standing seats');
  await page.getByRole('option', { name: /^ranked_by/ }).click();
  await page.keyboard.insertText('(');
  await page.keyboard.press('Control+s');

  await press(tableOf(page, 'Seat 1'), 'Deep');
  await sees(page.getByRole('alert'), 'An error in move 1.');
  await sees(page.getByRole('list', { name: 'Traceback' }), 'tide.lua:17');
  expect(await page.locator('.mark-error').textContent()).toContain('shels');
  await replace(page, 'tide.lua', 'shels', 'shells');
  await press(page, 'Save');
  await sees(tableOf(page, 'Spectator'), '1 shells are found');

  await botsPlay(page, 29);
  await isAt(page, 'Move 30 of 30');
  await replace(page, 'tide.lua', '] + 1', '] + 10');
  await press(page, 'Save');
  await sees(tableOf(page, 'Seat 2'), '300 shells are found');
  await isAt(page, 'Move 30 of 30');
  await sees(region(page, 'State'), 'was 140');

  await select(page, 'tide.lua', 'water = surge');
  await page.keyboard.press('F9');
  await page.getByLabel('Next dice').fill('5');
  await page.getByLabel('Next dice').blur();
  await botsPlay(page, 4);
  await sees(region(page, 'Paused'), 'Paused in move 32');
  expect(await region(page, 'Running').innerText()).toMatch(/tide at tide\.lua:6[^]*surge 5/);
  await press(page, 'Step over');
  await sees(region(page, 'State'), /^water 5/);
  await fits(page);
  await press(page, 'Continue');
  await isAt(page, 'Move 34 of 34');

  await press(page, 'Tests', 'Keep this as a test');
  await dialog(page).getByLabel('Name').fill('shells come in tens');
  await press(page, 'Save the test');
  await sees(page, '1 test passed.');
  expect(studio.read('tide.test.lua')).toContain('shells = { 170, 170 }');
  expect(studio.run('game', 'test', 'tide.lua')).toMatchObject({ status: 0 });
});

test('neither the page nor an editor on the disk overwrites the other', async () => {
  const mended = TIDE.replace('shels', 'shells');
  studio.write('both.lua', mended);
  const page = await site.visit(studio.url.replace('#', '?game=both#'));
  await replace(page, 'both.lua', '"Tide"', '"Mine"');
  studio.write('both.lua', mended.replace('are found', 'lie here'));
  await sees(tableOf(page, 'Seat 1'), '0 shells lie here');
  await expect.poll(() => textOf(page, 'both.lua')).toMatch(/"Mine"[^]*lie here/);
  await page.keyboard.press('Control+z');
  await expect.poll(() => textOf(page, 'both.lua')).toMatch(/"Tide"[^]*lie here/);
  await page.keyboard.press('Control+y');
  studio.rename('both.lua', 'away.txt');
  await sees(page, 'both.lua is gone from the disk');
  await page.reload();
  await expect.poll(() => textOf(page, 'both.lua')).toMatch(/"Mine"[^]*lie here/);
  studio.rename('away.txt', 'both.lua');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);

  const theirs = mended.replace('are found', 'lie here').replace('"Tide"', '"Theirs"');
  studio.write('both.lua', theirs.replace('1000', '500'));
  await sees(page.getByRole('alert'), 'in lines that you have changed too');
  await press(page, 'Save');
  await fits(page);
  expect(studio.read('both.lua')).toContain('"Theirs"');
  await press(page, 'Keep mine', 'Save');
  await expect.poll(() => studio.read('both.lua')).toMatch(/"Mine"[^]*< 500[^]*lie here/);

  await replace(page, 'both.lua', '"Mine"', '"Lost"');
  studio.rename('both.lua', 'away.txt');
  await press(page, 'Discard this text');
  await editorOf(page, 'both.lua').waitFor({ state: 'detached' });
});

test('a game in Rust has its own table, a bot, a timeline and branches, on a phone too', async () => {
  const page = await site.visit(studio.url.replace('#', '?game=four#'), { viewport: PHONE });
  await page.getByLabel('Who plays Seat 1').selectOption('random');
  const drop = (column) =>
    tableOf(page, 'Seat 0')
      .getByRole('button', { name: `column ${column}` })
      .click();
  await drop(1);
  await isAt(page, 'Move 2 of 2');
  await press(page, 'To the opening');
  await isAt(page, 'Move 0 of 2');
  await drop(2);
  await isAt(page, 'Move 2 of 2');
  expect(await page.getByLabel('Match', { exact: true }).locator('option').count()).toBe(2);
  expect(await button(page, 'Edit').count()).toBe(0);
  await fits(page);

  const record = join(import.meta.dirname, '../../../crates/rondel/tests/frozen/0.1.0/record.json');
  await page.getByLabel('Open a record').setInputFiles(record);
  await sees(tableOf(page, 'Spectator'), 'Match over');
});

test("a map's script is edited in mid-match, and the file keeps its comments", async () => {
  const page = await site.visit(studio.url.replace('#', '?game=isle#'));
  await press(page, 'New');
  await dialog(page).getByLabel('Name').fill('Cove');
  await dialog(page).getByLabel('Start from').selectOption('isle/smugglers-cove');
  await press(page, 'Make the board');
  await page.getByLabel('Script', { exact: true }).selectOption('character/ferry.lua');
  const before = studio.read('cove.toml');
  await botsPlay(page, 20);
  await isAt(page, 'Move 20 of 20');

  const [ferry, morning] = ['character/ferry.lua', 'function on_morning()'];
  await replace(
    page,
    ferry,
    morning,
    `${morning} if day() > 1 then say("The bell rings " .. times) end`,
  );
  await sees(page, /nothing gives 'times' a value/);
  await page.keyboard.press('Control+s');
  await sees(page.getByRole('alert'), /An error in move \d+/);
  expect(await page.locator('.mark-error').textContent()).toContain('The bell rings');
  await replace(page, ferry, ' .. times', ' .. "twice"');
  await page.keyboard.press('Control+s');
  await isAt(page, 'Move 20 of 20');
  const logs = (words) =>
    tableOf(page, 'Spectator').getByText(words).first().waitFor({ state: 'attached' });
  await logs('The bell rings twice');
  await replace(page, ferry, 'twice', 'thrice');
  await page.keyboard.press('Control+s');
  await logs('The bell rings thrice');
  const bell = `${morning} if day() > 1 then say("The bell rings " .. "thrice") end`;
  expect(studio.read('cove.toml').split(bell).join(morning)).toBe(before);

  await select(page, ferry, 'if day() > 1');
  await page.keyboard.press('F9');
  await botsPlay(page, 20);
  await sees(region(page, 'Running'), /on_morning at character\/ferry\.lua/);
  await fits(page);
});
