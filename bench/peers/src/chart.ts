// The `chart` command: draws the results that `compare` wrote.
import { writeFileSync } from 'node:fs';
import { UsageError, runCommand, userPath } from './command.js';
import { barChart } from './report/bars.js';
import { readRuns } from './report/results.js';

await runCommand('usage: npm --prefix bench/peers run chart -- FILE.json OUT.svg', (args) => {
  const [input, output, ...rest] = args;
  if (!input || !output?.endsWith('.svg') || rest.length) {
    throw new UsageError('name a file that compare wrote with --json, then an .svg file to write');
  }
  writeFileSync(userPath(output), barChart(readRuns(userPath(input))));
});
