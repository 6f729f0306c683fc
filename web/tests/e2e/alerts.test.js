import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { button, dialog, fits, PHONE, press, sees, useSiteOn } from './harness/index.js';
import { httpProxy } from './harness/proxy.js';
import { mockReceiver, subscribeTo, verifyVapid } from './harness/push.js';
import { Server } from './harness/server.js';

const mock = await mockReceiver();
process.env.SSL_CERT_FILE = mock.certificate;
const site = useSiteOn(new Server({ flags: ['--alerts-mock', `${mock.port}`] }), { whole: true });
afterAll(mock.close);
beforeEach(() => void mock.received.splice(0));

const SLOW = { game: 'four', clock: { ask_seconds: 86_400 } };
const DROP = { type: 'drop', column: 3 };

const withPush = (subscription = mock.subscription) => ({
  viewport: PHONE,
  permissions: ['notifications'],
  prepare: (page) => page.addInitScript(subscribeTo, subscription),
});

async function nextReceived() {
  await expect.poll(() => mock.received.length).toBeGreaterThan(0);
  return mock.received.shift();
}

test('under a path, a turn is pushed to a closed page, is shown, and a tap opens it', async () => {
  const proxy = await httpProxy(site.server.port, { prefix: '/games' });
  onTestFinished(proxy.close);
  const root = `http://127.0.0.1:${proxy.port}/games/`;
  const match = await site.match(['Ann', 'Bob'], SLOW);
  const page = await match.open(1, { root, locale: 'zh-CN', ...withPush() });
  const cdp = await page.context().newCDPSession(page);
  const registrations = [];
  cdp.on('ServiceWorker.workerRegistrationUpdated', (it) =>
    registrations.push(...it.registrations),
  );
  await cdp.send('ServiceWorker.enable');
  await press(page, '设置', '开启提醒');
  await sees(dialog(page), '即使关闭页面，需要你时');
  await fits(page);
  const { push_key } = await site.server.api('alerts');
  expect(await page.evaluate(() => window.subscribedWith)).toBe(push_key);
  const { errors, manifest } = await cdp.send('Page.getAppManifest');
  expect([errors, manifest.scope, manifest.startUrl]).toEqual([[], root, root]);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter((it) => it.errorId !== 'in-incognito')).toEqual([]);

  await page.goto('about:blank');
  await match.act(0, DROP);
  const push = await nextReceived();
  const { key, header, claims } = verifyVapid(push);
  expect([key, header.alg, claims.aud]).toEqual([push_key, 'ES256', mock.origin]);
  expect((claims.exp - Date.now() / 1000) / 3600).toBeCloseTo(12, 0);
  expect(push.body.readUInt32BE(16)).toBeGreaterThan(push.body.length);
  const data = mock.decrypt(push);
  const [title, body, path] = ['四子棋 · Ann', '轮到你了。', `m/${match.id}`];
  expect(JSON.parse(data)).toEqual({ title, body, path, lang: 'zh' });

  const { registrationId, scopeURL } = registrations.at(-1);
  expect(scopeURL).toBe(root);
  const origin = new URL(root).origin;
  await cdp.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
  const [worker] = page.context().serviceWorkers();
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map((it) => [it.title, it.body, it.icon]),
    );
  await expect.poll(shown).toEqual([[title, body, `${root}icon-192.png`]]);

  // Only a real tap may open or focus a window, so those two calls are recorded instead.
  const tap = () =>
    worker.evaluate(async () => {
      self.tapped ??= (await self.registration.getNotifications())[0];
      self.clients.openWindow = async (url) => ['open', url];
      self.WindowClient.prototype.focus = async function () {
        return ['focus', this.url];
      };
      const click = new self.NotificationEvent('notificationclick', { notification: self.tapped });
      return new Promise((waitUntil) => dispatchEvent(Object.assign(click, { waitUntil })));
    });
  expect(await tap()).toEqual(['open', root + path]);
  await expect.poll(shown).toEqual([]);
  await page.goto(root + path);
  expect(await tap()).toEqual(['focus', root + path]);
  expect(await worker.evaluate(() => caches.keys())).toEqual([]);
});

test('a page says when it is looked at, and leaves the telling to a push', async () => {
  const match = await site.match(['Ann', 'Bob'], SLOW);
  const looks = [];
  async function prepare(page) {
    await page.addInitScript(subscribeTo, mock.subscription);
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === 'looking') looks.push(message.match);
      }),
    );
  }
  const bob = await match.open(1, { ...withPush(), prepare });
  await press(bob, 'Set up', 'Turn alerts on', 'Send a test');
  expect(JSON.parse(mock.decrypt(await nextReceived())).body).toMatch(/^This is a test/);
  expect(looks.at(-1)).toBe(match.id);
  await bob.evaluate(() => {
    window.notes = 0;
    window.Notification = new Proxy(Notification, { construct: () => ({ n: window.notes++ }) });
    document.hasFocus = () => false;
    dispatchEvent(new Event('blur'));
  });
  await expect.poll(() => looks.at(-1)).toBe(null);
  await match.act(0, DROP);
  expect(JSON.parse(mock.decrypt(await nextReceived())).body).toBe('It is your turn.');
  expect([await bob.title(), await bob.evaluate(() => window.notes)]).toEqual([
    'Your turn · Rondel',
    0,
  ]);
  await press(bob, 'Turn alerts off');
  await button(bob, 'Turn alerts on').waitFor();
  await expect.poll(() => bob.evaluate(() => window.unsubscribed)).toBe(true);
  await expect(site.server.api('players/me/push/test', {}, match.players[1])).rejects.toThrow(
    'no_push',
  );
});

test('a webhook is tested as it is added, shows its failure, and is never shown again', async () => {
  const player = await site.server.api('players', { name: 'Cy' });
  const page = await site.visit('account', { player, tolerate: /400/, ...withPush(null) });
  await press(page, 'Turn alerts on');
  await sees(page, 'only while a match is open');
  await page.getByText('Discord or Slack').click();
  async function add(url) {
    await page.getByLabel('Webhook address').fill(url);
    await press(page, 'Add and test');
  }
  await add('my channel');
  await sees(page, 'only to public addresses');
  await add(`${mock.origin}/gone`);
  await sees(page, /failed on .* The address no longer exists/s);
  await page.reload();
  await sees(page, 'The address no longer exists');
  await fits(page);
  await press(page, 'Remove the webhook');
  await add(` ${mock.origin}/s3cret `);
  await sees(page, 'The last one arrived');
  expect(JSON.parse(mock.received.at(-1).body).alert.url).toBe(site.server.url);
  expect(await page.content()).not.toContain('s3cret');
});

test('an iPhone is told to install the page, and a refusal is explained', async () => {
  const player = await site.server.api('players', { name: 'Di' });
  const asSafari = () => {
    delete window.PushManager;
    delete window.Notification;
    navigator.standalone = false;
  };
  const prepare = (page) => page.addInitScript(asSafari);
  const phone = await site.visit('account', { player, prepare, hasTouch: true, viewport: PHONE });
  await sees(phone, 'Add to Home Screen');
  expect(await button(phone, 'Turn alerts on').count()).toBe(0);

  const refusing = await site.visit('account', { player, ...withPush(), permissions: [] });
  await press(refusing, 'Turn alerts on');
  await sees(refusing, 'The browser blocks notifications here');
});
