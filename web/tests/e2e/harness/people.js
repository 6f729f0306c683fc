import { dialog, press } from './index.js';

export const PASSWORD = 'a long enough one';

export const LIVE = { ask_seconds: 600, bank_seconds: 0 };

export const account = (server, name) => server.api('accounts', { name, password: PASSWORD });

/** The player whom the page's browser remembers. */
export const stored = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('rondel.player')));

export const openProfile = (page) => page.getByRole('button', { name: 'Playing as' }).click();

/** Fills in the open dialog that makes an account or signs in, and presses `submit`. */
export async function enter(page, name, password, submit) {
  await dialog(page).getByLabel('Account name').fill(name);
  await dialog(page).getByLabel('Password', { exact: true }).fill(password);
  await press(dialog(page), submit);
}

/** The summary of the match that the page goes to. */
export async function arrival(server, page) {
  await page.waitForURL(/\/m\//);
  return server.api(`matches/${page.url().split('/').at(-1)}`);
}

/** A narrow screen folds the front page's form, but for the game and the company. */
export const unfoldForm = (page, title = 'More choices') => page.getByText(title).click();
