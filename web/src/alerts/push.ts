// The browser's side of Web Push.

import { address, root } from '../app/address';
import { alerts } from './api';

/** A push service that cannot be reached, as on some networks, never answers. */
const PATIENCE_MS = 15_000;

export const hasPush =
  'serviceWorker' in navigator && 'PushManager' in globalThis && 'Notification' in globalThis;

/** An iPhone or iPad has push only for a page on its home screen. */
export const needsInstalling =
  isSecureContext &&
  !hasPush &&
  navigator.maxTouchPoints > 0 &&
  (navigator as { standalone?: boolean }).standalone === false;

/** Not that of another server, under a shorter path of this host. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = hasPush ? await navigator.serviceWorker.getRegistration(root) : undefined;
  return found?.scope === root.href ? found : undefined;
}

async function subscription(key: string): Promise<PushSubscription> {
  const registration = await navigator.serviceWorker.register(address('sw.js'));
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active && worker && worker.state !== 'redundant')
    await new Promise((done) => worker.addEventListener('statechange', done, { once: true }));
  const { pushManager } = registration;
  const wanted = { userVisibleOnly: true, applicationServerKey: key };
  try {
    return await pushManager.subscribe(wanted);
  } catch (error) {
    // It has one for another key, as when the server has begun on a new database.
    if (!(error instanceof DOMException) || error.name !== 'InvalidStateError') throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(wanted);
  }
}

/** Resolves with false if the browser cannot subscribe. It is safe to repeat. */
export async function subscribe(token: string, key: string): Promise<boolean> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const made = await Promise.race([subscription(key).catch(() => null), late]);
  const { endpoint, keys: { p256dh, auth } = {} } = made?.toJSON() ?? {};
  if (!endpoint || !p256dh || !auth) return false;
  await alerts.setPush(token, { endpoint, p256dh, auth });
  return true;
}

export async function unsubscribe(): Promise<void> {
  await closeNotifications();
  await (await (await ownRegistration())?.pushManager.getSubscription())?.unsubscribe();
}

/** Those that open `url`, or else all. */
export async function closeNotifications(url?: string): Promise<void> {
  const shown = await (await ownRegistration())?.getNotifications({ tag: url });
  shown?.forEach((notification) => notification.close());
}
