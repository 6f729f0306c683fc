import { once } from 'node:events';
import http from 'node:http';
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

/**
 * An HTTP and WebSocket proxy that serves `port` under `prefix`, and nothing elsewhere.
 * `intercept` may answer a request itself, and then returns true.
 */
export async function httpProxy(port, { prefix = '', listen = 0, intercept }) {
  const sockets = new Set();
  const pass = ({ url, method, headers }) =>
    http.request({ host: '127.0.0.1', port, path: url.slice(prefix.length), method, headers });

  const proxy = http.createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    if (intercept?.(request, response)) return;
    request
      .pipe(pass(request))
      .on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)))
      .on('error', () => response.destroy());
  });
  proxy.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  proxy.on('upgrade', (request, near) => {
    near.on('error', () => near.destroy());
    if (!request.url.startsWith(`${prefix}/`)) return near.destroy();
    const upgrade = pass(request).on('upgrade', (reply, far, head) => {
      const headers = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join('')}\r\n`);
      near.write(head);
      far.on('error', () => near.destroy());
      near.on('close', () => far.destroy());
      near.pipe(far).pipe(near);
    });
    upgrade.on('error', () => near.destroy()).end();
  });
  await once(proxy.listen(listen, '127.0.0.1'), 'listening');
  return {
    port: proxy.address().port,
    close() {
      proxy.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
}

export const subPathProxy = (port) => httpProxy(port, { prefix: '/games' });
