// What the commands share.
import { resolve } from 'node:path';

/** A mistake in the command line, which is answered with the usage. */
export class UsageError extends Error {}

/** npm runs a script in the package's folder, but paths are meant from where it was called. */
export const userPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

/** Runs `main` and exits, by way of the `exit` handlers even on a signal. */
export async function runCommand(usage: string, main: (args: string[]) => void | Promise<void>) {
  process.on('SIGHUP', () => process.exit(129));
  process.on('SIGINT', () => process.exit(130));
  process.on('SIGTERM', () => process.exit(143));
  const args = process.argv.slice(2);
  try {
    if (args.includes('--help')) console.log(usage);
    else await main(args);
    process.exit(0);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    if (error instanceof UsageError) console.error(`\n${usage}`);
    process.exit(error instanceof UsageError ? 2 : 1);
  }
}
