// The board editor writes a whole file afresh, and a host's file must keep its comments. Patching its
// tables instead can go wrong; putting comments between the new lines cannot change what they say.

import { differences } from '../editor/merge';

const TOKENS =
  /'''[^]*?'{3,5}|"""(?:\\[^]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[ \t]*#.*|[^'"#\s]+|[^]/g;

/** A line of TOML. A string of several lines is part of one. */
interface Line {
  /** The comments and empty lines above it, each with its line end. */
  above: string;
  code: string;
  comment: string;
  /** Its code without spacing. */
  meaning: string;
}

/** The last has no code, and holds what ends the file. */
function linesOf(text: string): Line[] {
  const fresh = (): Line => ({ above: '', code: '', comment: '', meaning: '' });
  const lines: Line[] = [];
  let line = fresh();
  for (const [token] of text.replace(/[^\n]$/, '$&\n').matchAll(TOKENS)) {
    if (token === '\n' && line.meaning) {
      lines.push(line);
      line = fresh();
    } else if (token === '\n') line = { ...fresh(), above: `${line.above}${line.comment}\n` };
    else if (token.trimStart().startsWith('#')) line.comment = token;
    else [line.code, line.meaning] = [line.code + token, line.meaning + token.trim()];
  }
  return [...lines, line];
}

const hasComment = ({ above, comment }: Line) => !!(above.trim() || comment);

/** The `edited` text with the comments of the `file`, and the spacing of its lines that are the same. */
export function withEdits(file: string, edited: string): string {
  const [old, next] = [linesOf(file), linesOf(edited)];
  // It was typed, and not written by the editor.
  if (next.some(hasComment)) return edited;
  const meanings = (lines: Line[]) => lines.map(({ meaning }) => meaning);
  const kept: Line[] = [];
  let [taken, orphans] = [0, ''];
  const keep = (line: Line) => {
    kept.push({ ...line, above: orphans + line.above });
    orphans = '';
  };
  for (const { from, count, other, otherCount } of differences(meanings(old), meanings(next))) {
    old.slice(taken, from).forEach(keep);
    next.slice(other, other + otherCount).forEach((line, nth) => {
      const was = nth < count ? old[from + nth] : undefined;
      keep(was && hasComment(was) ? { ...was, code: line.code } : line);
    });
    for (const { above, comment } of old
      .slice(from + otherCount, from + count)
      .filter(hasComment)) {
      orphans += above + (comment && `${comment.trim()}\n`);
    }
    taken = from + count;
  }
  old.slice(taken).forEach(keep);
  return kept.map(({ above, code, comment }) => above + (code && `${code}${comment}\n`)).join('');
}
