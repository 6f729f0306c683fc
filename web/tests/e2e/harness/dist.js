import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { httpProxy } from './proxy.js';

const BASE = /<base [^>]*>/;
const KINDS = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Serves the build in `folder` on `listen`, in front of the API of the server on `port`. */
export function serveBuild(folder, port, listen) {
  async function answer(path, response) {
    if (path.startsWith('/assets/') || extname(path) in KINDS) {
      const bytes = await readFile(join(folder, path)).catch(() => null);
      const headers = { 'Content-Type': KINDS[extname(path)] ?? 'application/octet-stream' };
      return response.writeHead(bytes ? 200 : 404, headers).end(bytes);
    }
    // The server's own page for this path has the policy and the base to use.
    const own = await fetch(`http://127.0.0.1:${port}${path}`);
    const [base] = BASE.exec(await own.text());
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    const kept = ['content-type', 'content-security-policy', 'referrer-policy', 'cache-control'];
    const headers = Object.fromEntries([...own.headers].filter(([name]) => kept.includes(name)));
    response.writeHead(200, headers).end(page.replace(BASE, base));
  }

  function intercept(request, response) {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    if (path.startsWith('/api/') || path === '/healthz') return false;
    answer(path, response).catch((error) => response.writeHead(502).end(error.message));
    return true;
  }

  return httpProxy(port, { listen, intercept });
}
