// A measured stretch of play, and the figures that come of one or more.
import type { Server } from '../launch/server.js';
import { percentile } from '../statistics.js';
import { within } from '../within.js';
import type { Load } from './load.js';
import { cpuUs, familyCpuUs, machineCpuUs } from './proc.js';

/** How many matches are in play at once. */
export const SLOTS = 100;

function counters(server: Server, load: Load) {
  return {
    postgresUs: server.postgresPid ? familyCpuUs(server.postgresPid) : 0,
    wallUs: performance.now() * 1000,
    serverUs: cpuUs(server.pid),
    driverUs: cpuUs(process.pid),
    machineUs: machineCpuUs(),
    moves: load.latencies.length,
    matches: load.finished,
    bytes: load.bytes,
  };
}

type Counters = ReturnType<typeof counters>;

export interface Window {
  before: Counters;
  after: Counters;
  latencies: number[];
}

/** Watches a load for `ms`, or until it runs out of matches, and then stops it. */
export async function observe(server: Server, load: Load, ms: number): Promise<Window> {
  const before = counters(server, load);
  await within(ms, load.done);
  const after = counters(server, load);
  load.stop();
  return { before, after, latencies: load.latencies.slice(before.moves, after.moves) };
}

export function total(windows: Window[], counter: keyof Counters): number {
  return windows.reduce((sum, { before, after }) => sum + after[counter] - before[counter], 0);
}

export type Play = ReturnType<typeof summarise>;

/** The figures of the windows taken as one. */
export function summarise(windows: Window[]) {
  const moves = total(windows, 'moves');
  if (moves === 0) throw new Error('no move was made while measuring');
  const wallUs = total(windows, 'wallUs');
  const postgresUs = total(windows, 'postgresUs');
  const serverUs = total(windows, 'serverUs') + postgresUs;
  const driverUs = total(windows, 'driverUs');
  const otherUs = Math.max(0, total(windows, 'machineUs') - serverUs - driverUs);
  const latencies = windows.flatMap((window) => window.latencies);
  return {
    seconds: wallUs / 1e6,
    movesPerSecond: (moves / wallUs) * 1e6,
    /** With PostgreSQL's, as is `serverCorePercent`. */
    cpuUsPerMove: serverUs / moves,
    postgresCpuUsPerMove: postgresUs / moves,
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
    movesPerMatch: moves / total(windows, 'matches'),
    bytesPerUpdate: total(windows, 'bytes') / moves / 2,
    serverCorePercent: (serverUs / wallUs) * 100,
    driverCorePercent: (driverUs / wallUs) * 100,
    otherWorkPercent: (otherUs / wallUs) * 100,
  };
}
