import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome'];

/** Loopback under a name that Chromium trusts no more than a home network's address. */
export const PLAIN_HOST = 'rondel.test';

/** Only the `whole` browser can show a notification. The headless shell starts sooner. */
export function launch({ whole = false } = {}) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = (whole ? WHOLE : ['chromium-headless-shell', ...WHOLE]).flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const chosen = whole && /headless.shell/.test(process.env.CHROMIUM) ? null : process.env.CHROMIUM;
  const executablePath = chosen ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('no Chromium on PATH: install it, or set CHROMIUM');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 820, height: 1180 };
export const DESKTOP = { width: 1440, height: 900 };

/** Runs in the page. The guard then takes each press to come two seconds after all else. */
function takeTime() {
  let waited = 0;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return get.call(this) + waited;
    },
  });
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (waited += 2000), true);
}

/**
 * A page in a context of its own, which knows `player` if one is given. A test presses faster than
 * a person could aim, so only a `hasty` page is shown the true times. The other settings
 * are Playwright's, such as `viewport`, `colorScheme` and `locale: 'zh-CN'`.
 */
export async function openPage(browser, url, { player, hasty, ...settings } = {}) {
  const localStorage = player ? [{ name: 'rondel.player', value: JSON.stringify(player) }] : [];
  const context = await browser.newContext({
    viewport: DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...settings,
  });
  if (!hasty) await context.addInitScript(takeTime);
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  return context.newPage();
}
