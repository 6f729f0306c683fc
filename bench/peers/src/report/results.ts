// The runs of a comparison, and the file that holds them.
import { readFileSync } from 'node:fs';
import type { Churn } from '../measure/churn.js';
import type { Idle } from '../measure/idle.js';
import { type PeerName, isPeerName } from '../peers.js';
import { median } from '../statistics.js';

export interface Run {
  peer: PeerName;
  repeat: number;
  churn?: Churn;
  idle?: Idle;
}

export interface Results {
  node: string;
  cpu?: string;
  runs: Run[];
}

/** One figure of a run, if its workload was run. */
export type Figure = (run: Run) => number | undefined;

export const peersOf = (runs: Run[]) => [...new Set(runs.map((run) => run.peer))];

export function medianOf(runs: Run[], peer: PeerName, figure: Figure): number | undefined {
  return median(runs.filter((run) => run.peer === peer).flatMap((run) => figure(run) ?? []));
}

/** Three significant digits, which is more than runs agree on. */
export const rounded = (value: number) =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export function toJson(value: Run | Results, indent?: number): string {
  const shorten = (_: string, field: unknown) =>
    typeof field === 'number' ? Number(field.toPrecision(5)) : field;
  return JSON.stringify(value, shorten, indent);
}

/** Checks only what the chart draws. */
export function readRuns(file: string): Run[] {
  const text = readFileSync(file, 'utf8');
  try {
    const { runs }: Results = JSON.parse(text);
    if (runs.length > 0 && runs.every(isRun)) return runs;
  } catch {
    // Told below.
  }
  throw new Error(`${file} is not a file that compare wrote`);
}

function isRun({ peer, churn, idle }: Run): boolean {
  const rates = [churn, idle].flatMap((play) => (play ? [play.movesPerSecond] : []));
  return (
    isPeerName(peer) && rates.length > 0 && rates.every((rate) => Number.isFinite(rate) && rate > 0)
  );
}
