// The workload with set-up: every finished match is replaced, over HTTP and with two new sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../launch/server.js';
import { within } from '../within.js';
import { Load } from './load.js';
import { type Play, SLOTS, observe, summarise } from './window.js';

const WARM_UP_MS = 6000;
const MEASURED_MS = 10_000;
const LONE_MATCH_MS = 2000;

export interface Churn extends Play {
  /** The latency with one match at a time. */
  loneMatchP50Ms: number;
}

export async function churn(server: Server): Promise<Churn> {
  const load = new Load(SLOTS, server.openMatch);
  await within(WARM_UP_MS, load.done);
  const busy = await observe(server, load, MEASURED_MS);
  await sleep(500);
  load.closeUnfinished();
  await sleep(500);
  const lone = await observe(server, new Load(1, server.openMatch), LONE_MATCH_MS);
  return { ...summarise([busy]), loneMatchP50Ms: summarise([lone]).p50Ms };
}
