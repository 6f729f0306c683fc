// The `compare` command: measures the peers in turn, and prints a table of medians.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { runCommand } from './command.js';
import { pinSelf } from './launch/process.js';
import { withServer } from './launch/server.js';
import { churn } from './measure/churn.js';
import { idle } from './measure/idle.js';
import { checkNeeds } from './needs.js';
import { USAGE, parseOptions } from './options.js';
import { type Results, type Run, toJson } from './report/results.js';
import { table } from './report/table.js';
import { warnings } from './report/warnings.js';

const SERVER_CORE = 0;
const DRIVER_CORE = 1;

await runCommand(USAGE, async (args) => {
  const options = parseOptions(args);
  const { peers, repeats, only, json } = options;
  checkNeeds(options);
  pinSelf(DRIVER_CORE);

  const results: Results = { node: process.version, cpu: cpus()[0]?.model, runs: [] };
  // Interleaved, so that a slow spell of the machine falls on every peer.
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const peer of peers) {
      const run: Run = { peer, repeat };
      console.error(`${peer}, run ${repeat} of ${repeats}`);
      if (only !== 'idle') run.churn = await withServer(peer, churn, SERVER_CORE);
      if (only !== 'churn') run.idle = await withServer(peer, idle, SERVER_CORE);
      console.error(toJson(run));
      results.runs.push(run);
      if (json) writeFileSync(json, `${toJson(results, 2)}\n`);
    }
  }
  console.log([table(results.runs), ...warnings(results.runs)].join('\n\n'));
});
