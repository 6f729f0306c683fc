// Figures from Linux's /proc.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const TICK_US = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));

const read = (path: string) => readFileSync(`/proc/${path}`, 'utf8');
const sum = (values: unknown[]) =>
  values.reduce<number>((total, value) => total + Number(value), 0);

/** The fields after the program's name. */
const stat = (pid: number) =>
  read(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');

/** User and system time of all of a process's threads. */
export const cpuUs = (pid: number) => sum(stat(pid).slice(11, 13)) * TICK_US;

/** The same for a process and its children, living or reaped. */
export function familyCpuUs(pid: number): number {
  const listed = execFileSync('ps', ['-o', 'pid=', '--ppid', String(pid)], { encoding: 'utf8' });
  const children = (listed.match(/\d+/g) ?? []).map((child) => {
    try {
      return cpuUs(Number(child));
    } catch {
      // It has been reaped since, so its time is in its parent's figures.
      return 0;
    }
  });
  return sum(stat(pid).slice(11, 15)) * TICK_US + sum(children);
}

/** The whole machine's busy and stolen time, which shows other work. */
export function machineCpuUs(): number {
  const [, user, nice, system, , , , , steal] = read('stat').split(/\s+/, 9);
  return sum([user, nice, system, steal]) * TICK_US;
}

export const rssKiB = (pid: number) => Number(/VmRSS:\s+(\d+)/.exec(read(`${pid}/status`))?.[1]);
