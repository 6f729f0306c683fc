// Child processes, which never outlive the driver's exit.
import { type ChildProcess, type SpawnOptions, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 30_000;

export interface Launch extends SpawnOptions {
  /** The only core that it may use. */
  core?: number;
  stopSignal?: NodeJS.Signals;
}

export class Child {
  readonly process: ChildProcess;
  /** The end of its standard error. */
  log = '';
  private readonly name: string;
  private readonly ended: Promise<void>;
  private running = true;
  private readonly kill: () => void;

  constructor(program: string, args: string[], { core, stopSignal = 'SIGKILL', ...rest }: Launch) {
    const options: SpawnOptions = { stdio: ['ignore', 'ignore', 'pipe'], ...rest };
    this.name = basename(program);
    this.process =
      core === undefined
        ? spawn(program, args, options)
        : spawn('taskset', ['-c', String(core), program, ...args], options);
    this.process.stderr?.on('data', (text) => (this.log = (this.log + text).slice(-4000)));
    this.process.on('error', (error) => (this.log += error.message));
    this.kill = () => this.process.kill(stopSignal);
    // Ahead of the handler that deletes its files.
    process.prependListener('exit', this.kill);
    this.ended = new Promise((resolve) => {
      this.process.on('close', () => {
        this.running = false;
        process.off('exit', this.kill);
        resolve();
      });
    });
  }

  get pid(): number {
    if (this.process.pid === undefined) throw new Error(`${this.name} did not start`);
    return this.process.pid;
  }

  /** Waits until `isReady`. If that never comes, stops the process and throws with its log. */
  async started(isReady: () => boolean | Promise<boolean>) {
    const deadline = performance.now() + START_MS;
    while (this.running && performance.now() < deadline) {
      if (await isReady()) return;
      await sleep(50);
    }
    await this.stop();
    throw new Error(`${this.name} did not start: ${this.log}`);
  }

  stop(): Promise<void> {
    this.kill();
    return this.ended;
  }
}

/** A server that takes connections on loopback. */
export interface Listening {
  child: Child;
  port: number;
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

export function pinSelf(core: number) {
  execFileSync('taskset', ['-acp', String(core), String(process.pid)]);
}
