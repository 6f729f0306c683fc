import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback link to `port` that can go silent without closing, as a dead Wi-Fi does. */
export async function stallingProxy(port) {
  const sockets = new Set();
  const dead = new WeakSet();
  let stalled = false;

  function forward(from, to) {
    sockets.add(from);
    if (stalled) dead.add(from);
    from.on('data', (chunk) => dead.has(from) || to.write(chunk));
    from.on('close', () => dead.has(from) || to.end());
    from.on('error', () => from.destroy());
  }

  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    forward(near, far);
    forward(far, near);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    stall() {
      stalled = true;
      sockets.forEach((socket) => dead.add(socket));
    },
    /** New connections work again. Those that stalled stay silent. */
    mend: () => (stalled = false),
    close() {
      sockets.forEach((socket) => socket.destroy());
      proxy.close();
    },
  };
}
