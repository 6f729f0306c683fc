// The workload without set-up: matches are opened and weighed while idle, and only then played.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Match, closeMatch } from '../clients/player.js';
import type { Server } from '../launch/server.js';
import { within } from '../within.js';
import { Load } from './load.js';
import { cpuUs, rssKiB } from './proc.js';
import { type Play, SLOTS, type Window, observe, summarise, total } from './window.js';

const MATCHES = 2000;
const OPENERS = 20;
const OPENING_MS = 19_000;
const IDLE_MS = 3000;
const WARM_UP_MS = 4000;
const ROUND_MS = 6000;
/** A fast server plays a round in a second, which is too few of the kernel's 10 ms ticks. */
const ENOUGH_PLAY_US = 4e6;
const LAST_ROUND_STARTS_MS = 60_000;

export interface Idle extends Play {
  rounds: number;
  idleMatches: number;
  baseRssMiB: number;
  kiBPerMatch: number;
  kiBPerMatchBeforeGc: number;
  idleCorePercent: number;
}

export async function idle(server: Server): Promise<Idle> {
  const deadline = performance.now() + LAST_ROUND_STARTS_MS;
  // Code that loads on first use belongs in the baseline.
  closeMatch(await server.openMatch());
  const baseline = await settle(server);
  let matches = await openMatches(server);
  const weight = await weigh(server, matches.length, baseline);
  const windows = [await playRound(server, matches)];

  while (total(windows, 'wallUs') < ENOUGH_PLAY_US && performance.now() < deadline) {
    matches.forEach(closeMatch);
    await sleep(1000);
    matches = await openMatches(server);
    await settle(server);
    windows.push(await playRound(server, matches));
  }
  return { ...summarise(windows), rounds: windows.length, ...weight };
}

/** Collects garbage, lets the server come to rest, and gives its resident KiB. */
async function settle(server: Server): Promise<number> {
  await server.collectGarbage();
  await sleep(1000);
  return rssKiB(server.pid);
}

async function openMatches(server: Server): Promise<Match[]> {
  const deadline = performance.now() + OPENING_MS;
  const matches: Match[] = [];
  let requested = 0;
  const opener = async () => {
    while (requested++ < MATCHES && performance.now() < deadline) {
      matches.push(await server.openMatch());
    }
  };
  await Promise.all(Array.from({ length: OPENERS }, opener));
  return matches;
}

async function weigh(server: Server, count: number, baselineKiB: number) {
  await sleep(1000);
  const cpuBefore = cpuUs(server.pid);
  await sleep(IDLE_MS);
  const idleUs = cpuUs(server.pid) - cpuBefore;
  const beforeGc = rssKiB(server.pid);
  const settled = await settle(server);
  return {
    idleMatches: count,
    baseRssMiB: baselineKiB / 1024,
    kiBPerMatch: (settled - baselineKiB) / count,
    kiBPerMatchBeforeGc: (beforeGc - baselineKiB) / count,
    idleCorePercent: (idleUs / (IDLE_MS * 1000)) * 100,
  };
}

/** The first quarter of the matches is a warm-up. Finished matches stay open. */
async function playRound(server: Server, matches: Match[]): Promise<Window> {
  const waiting = [...matches];
  const load = new Load(
    SLOTS,
    () => waiting.pop(),
    () => {},
  );
  const deadline = performance.now() + WARM_UP_MS;
  while (load.finished < matches.length / 4 && performance.now() < deadline) {
    await within(10, load.done);
  }
  return observe(server, load, ROUND_MS);
}
