// The driver's side of servers/control.ts.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Child, type Listening } from './process.js';

export async function startNode(
  program: 'bgio' | 'colyseus',
  postgresPort?: number,
  core?: number,
): Promise<Listening> {
  const script = fileURLToPath(new URL(`../servers/${program}.js`, import.meta.url));
  const args = ['--expose-gc', script, ...(postgresPort ? [String(postgresPort)] : [])];
  const child = new Child(process.execPath, args, {
    core,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let port = 0;
  child.process.once('message', (message) => (port = Number(message)));
  await child.started(() => port > 0);
  return { child, port };
}

export async function collectGarbage(child: Child) {
  child.process.send('collect');
  await once(child.process, 'message');
}
