// Shows pushes, and opens their pages. It answers no request and caches nothing, so it can never
// serve a page that is out of date.

const address = (path) => new URL(path, registration.scope).href;

addEventListener('install', () => skipWaiting());

function read(push) {
  try {
    return push.data.json();
  } catch {
    // A browser ends the subscription of a worker that shows nothing.
    return {};
  }
}

addEventListener('push', (push) => {
  const { title = 'Rondel', body, path = '', lang } = read(push);
  push.waitUntil(
    registration.showNotification(title, {
      body,
      lang,
      // A match has one notification at most, which is its latest.
      tag: address(path),
      renotify: true,
      icon: address('icon-192.png'),
      badge: address('badge.png'),
    }),
  );
});

/** Another page is never taken over, since a match may be under way in it. */
async function openPage(url) {
  const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const there = pages.find((page) => new URL(page.url).pathname === new URL(url).pathname);
  return there ? there.focus() : clients.openWindow(url);
}

addEventListener('notificationclick', (click) => {
  click.notification.close();
  click.waitUntil(openPage(click.notification.tag));
});
