import { Connection, type LinkState } from '../net/connection';
import { address } from './address';
import { guest } from './guest.svelte';

export const link = $state<{ state: LinkState }>({ state: 'opening' });

/** The page's one socket. */
export const connection = new Connection({
  open: () => new WebSocket(address('api/ws').replace(/^http/, 'ws')),
  token: () => guest.player?.token,
  onTokenRefused: (token, reason) => guest.lose(token, reason),
  onState: (state) => (link.state = state),
});

for (const change of ['online', 'offline', 'pageshow', 'focus']) {
  addEventListener(change, () => connection.wake());
}
document.addEventListener('resume', () => connection.wake());
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) connection.wake();
});
