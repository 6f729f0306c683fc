// The Markdown table of medians and ratios.
import type { PeerName } from '../peers.js';
import { type Figure, type Run, medianOf, peersOf, rounded } from './results.js';

interface Column {
  heading: string;
  figure: Figure;
  /** It describes the driver, so a ratio would say nothing of the servers. */
  noRatio?: true;
}

const COLUMNS: Column[] = [
  { heading: 'Moves/s', figure: (run) => run.idle?.movesPerSecond },
  { heading: 'Moves/s with set-up', figure: (run) => run.churn?.movesPerSecond },
  { heading: 'CPU µs a move', figure: (run) => run.idle?.cpuUsPerMove },
  { heading: 'CPU µs with set-up', figure: (run) => run.churn?.cpuUsPerMove },
  { heading: 'KiB an idle match', figure: (run) => run.idle?.kiBPerMatch },
  { heading: 'p99 ms', figure: (run) => run.idle?.p99Ms },
  { heading: 'Driver %', figure: (run) => run.idle?.driverCorePercent, noRatio: true },
  { heading: 'Driver % with set-up', figure: (run) => run.churn?.driverCorePercent, noRatio: true },
];

const RATIOS: [PeerName, PeerName][] = [
  ['rondel', 'colyseus'],
  ['rondel-baseline', 'colyseus'],
  ['rondel', 'rondel-baseline'],
  ['rondel-postgres', 'bgio-postgres'],
];

export function table(runs: Run[]): string {
  const peers = peersOf(runs);
  const columns = COLUMNS.filter(({ figure }) => runs.some((run) => figure(run) !== undefined));
  const at = (peer: PeerName, { figure }: Column) => medianOf(runs, peer, figure) ?? NaN;
  const medians = peers.map((peer) => [
    peer,
    ...columns.map((column) => rounded(at(peer, column))),
  ]);
  const ratios = RATIOS.filter((pair) => pair.every((peer) => peers.includes(peer))).map(
    ([ours, theirs]) => [
      `${ours} / ${theirs}`,
      ...columns.map((column) =>
        column.noRatio ? '' : `${rounded(at(ours, column) / at(theirs, column))}×`,
      ),
    ],
  );
  const headings = ['Server', ...columns.map((column) => column.heading)];
  const rule = ['---', ...columns.map(() => '---:')];
  return [headings, rule, ...medians, ...ratios].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
