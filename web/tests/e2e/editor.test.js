import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { drag, exported, field, imports, panel, verdict } from './harness/editor.js';
import { button, dialog, fits, log, press, sees, useSite } from './harness/index.js';
import { arrival } from './harness/people.js';

const { server, visit } = useSite();

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

test('Tycoon is renamed on a phone, and played with a second person', async () => {
  const ann = await visit('', SMALL_PHONE);
  await follow(ann, 'Make a board');
  await field(ann, 'Name of the board').tap();
  await ann.keyboard.insertText('<b>Ourtown');
  for (const name of ['Front Door', '外婆家']) {
    await ann.keyboard.press('Enter');
    await ann.keyboard.insertText(name);
  }
  await button(ann, 'Plum Street').tap();
  await field(ann, 'Name of square 11').fill('');
  await verdict(ann, '1 mistake');
  await button(ann, 'Square 11, has a mistake').waitFor();
  await sees(ann, 'This needs 1 to 40 characters.');
  await field(ann, 'Name of square 11').fill('x'.repeat(43));
  await sees(ann, 'This needs 1 to 40 characters, and has 43.');
  await field(ann, 'Name of square 11').fill('School Lane');
  await field(ann, 'Price').fill('２００');
  expect(await field(ann, 'Hotel').inputValue()).toBe('1000');
  await press(ann, 'Undo');
  expect(await field(ann, 'Hotel').inputValue()).toBe('750');
  await press(ann, 'Redo');
  await fits(ann);

  await ann.reload();
  await button(ann, 'School Lane').waitFor();
  await press(ann, 'Save and play');
  const link = await field(ann, 'Link to this board').inputValue();
  await press(dialog(ann), 'Play with friends');
  const { id, board } = await arrival(server, ann);
  expect([board.name, board.translations]).toEqual(['<b>Ourtown', {}]);
  const { squares, decks } = await server.api(`matches/${id}/board`);
  expect(squares[11]).toMatchObject({ name: 'School Lane', price: 200, mortgage: 100 });
  expect(decks[0].cards[2].text).toBe('The plums are ripe. Move on to School Lane.');

  const bob = await visit(`m/${id}`, { player: await server.api('players', { name: 'Bob' }) });
  await sees(bob.locator('.welcome'), '<b>Ourtown');
  await press(bob, 'Join the match');
  await sees(ann, 'Bob');
  await ann.getByRole('button', { name: /^Start/ }).click();
  const table = bob.getByRole('region', { name: 'Board' });
  for (const name of ['<b>Ourtown', '外婆家', 'School Lane']) await sees(table, name);
  const { view } = await server.api(`matches/${id}/frame`);
  await [ann, bob][view.turn].locator('[data-main-action]').click();
  await sees(log(bob), 'throws');

  await press(bob, 'More');
  await follow(bob, 'Edit a copy');
  await button(bob, 'School Lane').waitFor();

  await bob.goto(link);
  await follow(bob, 'Edit a copy');
  await button(bob, '外婆家').waitFor();
});

test('a figure that is no number blocks saving, or is put back with a notice', async () => {
  const page = await visit('edit/tycoon', SMALL_PHONE);
  await button(page, 'Plum Street').tap();
  const price = field(page, 'Price');
  for (const typed of ['7.5', '']) {
    await price.fill(typed);
    await verdict(page, '1 mistake');
    await press(page, 'Save and play');
    await expect.poll(() => price.evaluate((it) => it === document.activeElement)).toBe(true);
  }
  await panel(page, 'Figures');
  await sees(page, /^Price: .* back at 140\.$/);
  await verdict(page, 'No mistakes');
  expect(await dialog(page).count()).toBe(0);
  await button(page, 'Plum Street').tap();
  await price.fill('£90');
  await press(page, 'Save and play');
  await sees(page, 'works only on this computer');
  await press(page, 'Close');
  expect(parse(await exported(page)).squares[11].price).toBe(90);
});

test('an old draft replaces a newer save only when told to', async () => {
  const player = await server.api('players', { name: 'Ann' });
  const { source } = await server.api('games/tycoon/boards/classic/source');
  const { id } = await server.api('games/tycoon/boards', { source }, player);
  const names = async () =>
    (await server.api('players/me/boards', undefined, player)).boards.map(({ name }) => name);
  const page = await visit(`edit/tycoon?from=${id}`, { ...SMALL_PHONE, player, tolerate: /409/ });
  const editor = page.url();
  for (const name of ['Old', 'Older', 'New']) {
    await page.goto(editor);
    await field(page, 'Name of the board').fill(name);
  }
  await press(page, 'Save and play', 'Close');

  for (const [draft, choice, after] of [
    ['Old', 'Save as a new board', ['Old', 'New']],
    ['Older', 'Replace it anyway', ['Older', 'Old']],
  ]) {
    await page.goto(`${server.url}boards`);
    await follow(page, draft);
    await press(page, 'Save and play');
    await sees(page, 'saved again after you began');
    expect(await names()).toContain('New');
    await press(page, choice);
    await sees(page, 'Your board is saved');
    expect(await names()).toEqual(after);
  }
});

test('an Isle map is drawn from nothing with a finger, and finished by bots', async () => {
  const page = await visit('boards', SMALL_PHONE);
  await follow(page, 'An empty sea');
  await drag(page, [0, 5], [0, 1], [6, 1], [6, 5], [0, 5]);
  await verdict(page, '5 mistakes');
  await press(page, 'Add the missing buildings');
  await drag(page, [3, 1], [3, 4]);
  await verdict(page, '4 mistakes');
  await sees(page, 'The road stops at');
  await fits(page);
  await drag(page, [3, 4], [3, 5]);
  await panel(page, 'Paint');
  await field(page, 'Paint with').selectOption('Well');
  await drag(page, [3, 3]);
  await verdict(page, 'No mistakes');
  await panel(page, 'Check');
  await field(page, 'Players').selectOption('2');
  await press(page, 'Let bots try it');
  await sees(page, /Bots finished \d+ games?\. A typical one lasted \d+ rounds/);
  expect(await field(page, 'Wins by seat').getByRole('listitem').count()).toBe(2);

  await press(page, 'Save and play', 'More choices');
  await sees(page, 'My Island (custom)');
  const player = await page.evaluate(() => JSON.parse(localStorage.getItem('rondel.player')));
  const [saved] = (await server.api('players/me/boards', undefined, player)).boards;
  const seats = ['bot:steady', 'bot:steady'];
  const terms = { game: 'isle', board: saved.id, seats, options: { max_rounds: 20 } };
  const { id } = await server.api('matches', { ...terms, bot_pace_ms: 0 }, player);
  const { squares } = await server.api(`matches/${id}/board`);
  expect(squares).toHaveLength(23);
  expect(squares.filter(({ to }) => to.length > 1).map(({ at }) => at)).toEqual([[3, 1]]);
  expect(squares.find(({ kind }) => kind === 'well').at).toEqual([3, 3]);
  await expect.poll(async () => (await server.api(`matches/${id}/frame`)).result).toBeTruthy();
});

test('a file is edited by keyboard, kept as a draft, saved and deleted', async () => {
  const { source } = await server.api('games/isle/boards/lantern-bay/source');
  const page = await visit('boards');
  await imports(page, Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await page.getByRole('application', { name: 'Map' }).press('Shift+ArrowLeft');
  const moved = source.replaceAll('[1, 9]', '[0, 9]');
  expect(parse(await exported(page))).toEqual(parse(moved));

  await press(page, 'Files and other boards');
  await follow(page, 'Butterfly Cay');
  await sees(page, 'Carry on with your draft');
  await follow(page, 'Lantern Bay');
  await expect.poll(() => field(page, 'Name of the board').inputValue()).toBe('Lantern Bay');
  await field(page, 'Name of the board').fill('Lamp Bay');
  await press(page, 'Keep the other languages', 'Save and play', 'Close');
  await field(page, 'Name of the board').fill('Lamp Cove');
  await press(page, 'Save and play', 'Close');

  await follow(page, 'Rondel');
  await page.getByRole('radio', { name: /Isle/ }).check();
  await field(page, 'Board').selectOption('Lamp Cove (custom)');
  await page.goto(`${server.url}boards`);
  await page.getByRole('link', { name: 'Edit Lamp Cove' }).click();
  await verdict(page, 'No mistakes');
  expect(parse(await exported(page)).translations).toEqual(parse(source).translations);
  await page.goBack();
  await press(page, 'Delete Lamp Cove', 'Delete');
  await sees(page, 'You have saved no board yet.');
  expect(await page.getByRole('listitem').count()).toBe(0);
});

test('a scripted map is exported whole, and can be saved only without its scripts', async () => {
  const { source } = await server.api('games/isle/boards/smugglers-cove/source');
  const page = await visit('edit/isle?from=smugglers-cove');
  await sees(page, 'This board has scripts');
  await drag(page, [8, 1], [8, 0]);
  await sees(page, 'It has a script.');
  const moved = parse(source.replaceAll('at = [8, 1]', 'at = [8, 0]'));
  expect(parse(await exported(page))).toEqual(moved);
  await press(page, 'Remove the scripts');
  await verdict(page, 'No mistakes');
  await press(page, 'Save and play');
  await sees(page, 'Your board is saved');
});
