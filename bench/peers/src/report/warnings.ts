// The runs whose figures should not be trusted.
import type { Run } from './results.js';

const DISTURBED_PERCENT = 10;
const DRIVER_BOUND_PERCENT = 90;

export function warnings(runs: Run[]): string[] {
  const found = [];
  for (const run of runs) {
    for (const workload of ['churn', 'idle'] as const) {
      const { otherWorkPercent: other = 0, driverCorePercent: driver = 0 } = run[workload] ?? {};
      const subject = `Warning: ${run.peer}, ${workload} run ${run.repeat}`;
      if (other > DISTURBED_PERCENT) {
        found.push(`${subject}, was disturbed: other work took ${other.toFixed(0)}% of a core.`);
      }
      if (driver > DRIVER_BOUND_PERCENT) {
        found.push(
          `${subject}, was driver-bound: the driver took ${driver.toFixed(0)}% of its core.`,
        );
      }
    }
  }
  return found;
}
