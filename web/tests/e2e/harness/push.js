import { execFileSync } from 'node:child_process';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** A push service and a webhook's receiver, over TLS on loopback. It holds one browser's keys. */
export async function mockReceiver() {
  const folder = mkdtempSync(join(tmpdir(), 'rondel-'));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key
    -out cert -subj /CN=mock -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE`;
  execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  const received = [];
  const server = createServer({ key, cert }, async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(request.url === '/gone' ? 404 : 201).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const origin = `https://127.0.0.1:${port}`;

  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  return {
    port,
    origin,
    received,
    certificate: join(folder, 'cert'),
    subscription: { endpoint: `${origin}/push`, keys },
    decrypt: ({ body }) =>
      ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }).toString(),
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The key and the claims of a push. It throws unless the key has signed them. */
export function verifyVapid({ headers }) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(
    headers.authorization,
  );
  const bytes = (text) => Buffer.from(text, 'base64url');
  const [x, y] = [1, 33].map((at) =>
    bytes(key)
      .subarray(at, at + 32)
      .toString('base64url'),
  );
  const jwk = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const verifier = { key: jwk, dsaEncoding: 'ieee-p1363' };
  if (!verify('sha256', Buffer.from(signed), verifier, bytes(signature)))
    throw new Error('the signature is wrong');
  const [header, claims] = signed.split('.').map((part) => JSON.parse(bytes(part)));
  return { key, header, claims };
}

/** Runs in the page, in place of the browser's own push service, which is on the internet. */
export function subscribeTo(subscription) {
  const made = {
    toJSON: () => subscription,
    unsubscribe: async () => (window.unsubscribed = true),
  };
  PushManager.prototype.getSubscription = async () => made;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!subscription) throw new DOMException('push service not available', 'AbortError');
    window.subscribedWith = applicationServerKey;
    return made;
  };
}
