// The command line of `compare`.
import { parseArgs } from 'node:util';
import { UsageError, userPath } from './command.js';
import { PEER_NAMES, type PeerName, isPeerName } from './peers.js';

const MAX_REPEATS = 25;

export const USAGE = `usage: npm --prefix bench/peers run compare -- [PEER…] [OPTION…]

  PEER               ${PEER_NAMES.join(', ')} (default: all)
  --repeats N        runs of each peer, from 1 to ${MAX_REPEATS} (default: 3)
  --only churn|idle  one workload instead of both
  --json FILE        where to write every run's figures

RONDEL is the path of the binary (default: target/release/rondel). The peer rondel-baseline
is the binary at RONDEL_BASELINE.`;

export interface Options {
  peers: PeerName[];
  repeats: number;
  only?: 'churn' | 'idle';
  json?: string;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = split(args);
  const { only, json, repeats = '3' } = values;
  const unknown = positionals.find((name) => !isPeerName(name));
  if (unknown !== undefined) throw new UsageError(`there is no peer named '${unknown}'`);
  if (!/^[1-9]\d*$/.test(repeats) || Number(repeats) > MAX_REPEATS) {
    throw new UsageError(`--repeats takes a number from 1 to ${MAX_REPEATS}, not '${repeats}'`);
  }
  if (only !== undefined && only !== 'churn' && only !== 'idle') {
    throw new UsageError(`--only takes churn or idle, not '${only}'`);
  }
  if (json === '') throw new UsageError('--json takes the path of a file');
  const peers = positionals.length ? [...new Set(positionals.filter(isPeerName))] : PEER_NAMES;
  return { peers, repeats: Number(repeats), only, json: json && userPath(json) };
}

function split(args: string[]) {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { repeats: text, only: text, json: text },
    });
  } catch (error) {
    // Node goes on to advise a second `--`, which is of no use here.
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
}
