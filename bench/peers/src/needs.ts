// What a comparison needs, checked before minutes are spent on it.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync, statSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { postgresProgram } from './launch/postgres.js';
import { binaryOf, variableOf } from './launch/rondel.js';
import type { Options } from './options.js';
import { PEERS } from './peers.js';

const OPEN_FILES = 10_000;
const TMPFS = 0x01021994;

const runs = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;

function need(met: boolean, what: string) {
  if (!met) throw new Error(`the comparison needs ${what}`);
}

export function checkNeeds({ peers, json }: Options) {
  const chosen = peers.map((name) => PEERS[name]);
  need(process.platform === 'linux', 'Linux');
  need(
    ['0', '1'].every((core) => runs('taskset', '-c', core, 'true')),
    'taskset, and cores 0 and 1',
  );
  const limit = /Max open files\s+(\d+)/.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1];
  need(Number(limit) >= OPEN_FILES, `${OPEN_FILES} open files, and 'ulimit -n' allows ${limit}`);
  need(!peers.includes('rondel-baseline') || !!process.env.RONDEL_BASELINE, 'RONDEL_BASELINE');
  for (const peer of peers.filter((name) => PEERS[name].program === 'rondel')) {
    const advice = `run 'cargo build --release', or set ${variableOf(peer)}`;
    need(runs(binaryOf(peer), '--version'), `${binaryOf(peer)}: ${advice}`);
  }
  if (chosen.some((peer) => peer.store === 'postgres')) {
    need(
      runs(postgresProgram('initdb'), '--version'),
      "PostgreSQL's server, with initdb on the path",
    );
    need(runs('ps', '--version'), 'ps');
  }
  if (chosen.some((peer) => peer.store !== 'memory')) {
    need(statfsSync(tmpdir()).type !== TMPFS, `a disk, and ${tmpdir()} is in memory: set TMPDIR`);
  }
  if (json) need(isWritable(json), `to write the file ${json}`);
}

function isWritable(file: string): boolean {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    accessSync(existing ? file : dirname(file), constants.W_OK);
    return !existing?.isDirectory();
  } catch {
    return false;
  }
}
