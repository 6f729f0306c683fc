// Marking a file's mistakes as it is typed. The studio loads the game with the unsaved text.

import { linter, lintGutter, type Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import type { DraftVerdict } from '../../generated/studio';

const PAUSE_MS = 400;

function diagnosticsOf({ mistake, unknown_names }: DraftVerdict, name: string, doc: Text) {
  const found = unknown_names.map(({ name, from }): Diagnostic => ({
    ...{ from, to: from + name.length, severity: 'warning' },
    message: `nothing gives '${name}' a value, so it is nil`,
  }));
  if (mistake?.place?.file !== name) return found;
  const { from, to, text } = doc.line(Math.max(1, Math.min(doc.lines, mistake.place.line)));
  const indent = text.length - text.trimStart().length;
  return [
    { from: from + indent, to, severity: 'error', message: mistake.message } as const,
    ...found,
  ];
}

/** `onverdict` is told the first thing that is wrong, with its line. */
export function linting(
  name: string,
  check: (text: string) => Promise<DraftVerdict>,
  onverdict: (first: { line: number; message: string } | null) => void,
): Extension {
  const source = async ({ state: { doc } }: { state: { doc: Text } }) => {
    // Saving says why, if the studio is gone or the file is too long.
    const verdict = await check(doc.toString()).catch(() => null);
    const found = verdict ? diagnosticsOf(verdict, name, doc) : [];
    onverdict(
      found[0] ? { line: doc.lineAt(found[0].from).number, message: found[0].message } : null,
    );
    return found;
  };
  return [linter(source, { delay: PAUSE_MS }), lintGutter()];
}
