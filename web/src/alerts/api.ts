import { root } from '../app/address';
import type * as wire from '../generated/protocol';
import { call } from '../net/api';
import { language } from '../text/language';

/** What a webhook follows. With neither, it gets its owner's own alerts. */
export type Subject = Pick<wire.NewWebhook, 'match' | 'tournament'>;

const fromHere = { language, page_url: root.href };

const post = <T>(token: string, path: string, body = {}) =>
  call<T>(`players/me/${path}`, { token, body });

export const alerts = {
  info: () => call<wire.AlertsInfo>('alerts'),
  setPush: (token: string, subscription: Omit<wire.NewPush, keyof typeof fromHere>) =>
    post<wire.Done>(token, 'push', { ...subscription, ...fromHere } satisfies wire.NewPush),
  testPush: (token: string) => post<wire.Delivery>(token, 'push/test'),
  endPush: (token: string) => post<wire.Done>(token, 'push/end'),
  webhooks: (token: string) => call<wire.Webhooks>('players/me/webhooks', { token }),
  setWebhook: (token: string, url: string, of: Subject) =>
    post<wire.Webhook>(token, 'webhooks', { url, ...of, ...fromHere } satisfies wire.NewWebhook),
  testWebhook: (token: string, id: string) => post<wire.Delivery>(token, `webhooks/${id}/test`),
  deleteWebhook: (token: string, id: string) => post<wire.Done>(token, `webhooks/${id}/delete`),
};
