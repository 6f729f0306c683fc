// The board editor writes a whole file afresh. A host's file keeps its comments and its layout.

import { parse, patch } from '@decimalturn/toml-patch';

/** What a literal string of TOML cannot hold. */
const UNFIT = /'''|[^\P{Cc}\n\t]/u;

/** The `file`, changed only as far as it must be to say what `edited` says. */
export function withEdits(file: string, edited: string): string {
  const document = parse(edited) as Record<string, unknown>;
  const objects = Object.values(document).flatMap((list): { script?: unknown }[] =>
    Array.isArray(list) ? (list as object[]) : [],
  );
  // The library would write a new script on one line.
  return objects.reduce(
    (text, { script }) =>
      typeof script !== 'string' || UNFIT.test(script)
        ? text
        : text.replace(`script = ${JSON.stringify(script)}`, () => `script = '''\n${script}'''`),
    patch(file, document),
  );
}
