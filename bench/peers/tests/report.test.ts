import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Churn } from '../src/measure/churn.js';
import { summarise } from '../src/measure/window.js';
import type { PeerName } from '../src/peers.js';
import { barChart } from '../src/report/bars.js';
import type { Run } from '../src/report/results.js';
import { table } from '../src/report/table.js';
import { warnings } from '../src/report/warnings.js';

const ZERO = {
  wallUs: 0,
  serverUs: 0,
  postgresUs: 0,
  driverUs: 0,
  machineUs: 0,
  moves: 0,
  matches: 0,
  bytes: 0,
};

function window(wallUs: number, moves: number) {
  const after = { ...ZERO, wallUs, moves, serverUs: 3e5, postgresUs: 2e5, driverUs: 4e5 };
  return { before: ZERO, after, latencies: [1] };
}

function run(peer: PeerName, figures: Partial<Churn>): Run {
  return {
    peer,
    repeat: 1,
    churn: { ...summarise([window(1e6, 1000)]), loneMatchP50Ms: 1, ...figures },
  };
}

const RUNS = [
  ...[9000, 2000, 3000].map((movesPerSecond) => run('rondel', { movesPerSecond })),
  ...[1000, 2000].map((movesPerSecond) => run('colyseus', { movesPerSecond })),
];

test("rounds count by their length, and a move's CPU includes PostgreSQL's", () => {
  const play = summarise([window(1e6, 3000), window(3e6, 1000)]);
  assert.equal(play.movesPerSecond, 1000);
  assert.equal(play.cpuUsPerMove, 250);
});

test('the table has the medians and ratios of what was run', () => {
  assert.deepEqual(table(RUNS).split('\n'), [
    '| Server | Moves/s with set-up | CPU µs with set-up | Driver % with set-up |',
    '| --- | ---: | ---: | ---: |',
    '| rondel | 3,000 | 500 | 40 |',
    '| colyseus | 1,500 | 500 | 40 |',
    '| rondel / colyseus | 2× | 1× |  |',
  ]);
});

test('only disturbed and driver-bound runs are warned of', () => {
  assert.deepEqual(warnings(RUNS), []);
  assert.match(warnings([run('rondel', { otherWorkPercent: 30 })]).join(), /disturbed/);
  assert.match(warnings([run('rondel', { driverCorePercent: 97 })]).join(), /driver-bound/);
});

test('the chart says in words what it draws', () => {
  const chart = barChart(RUNS);
  assert.match(chart, /Rondel \(on disk, SQLite\): 3,000 with match set-up\./);
  assert.match(chart, /Colyseus \(in memory only\): 1,500 with match set-up\./);
  assert.doesNotMatch(chart, /NaN|undefined/);
});
