import type { ServerInfo } from '../generated/protocol';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The best root to give a friend, and whether another device could reach it. */
export function invitationRoot(server: ServerInfo, page: URL): { url: string; shared: boolean } {
  const own = LOOPBACK.test(page.hostname) ? null : page.href;
  const url = server.public_url ?? own ?? server.local_url;
  return url ? { url: url.replace(/\/?$/, '/'), shared: true } : { url: page.href, shared: false };
}
