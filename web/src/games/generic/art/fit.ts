// Wraps and sizes text from estimated widths, so that a piece never has to measure the page.

export const LINE_HEIGHT = 1.15;

const WIDE = '\\u2e80-\\ud7ff\\uf900-\\uffef\\u{1f000}-\\u{3ffff}';

/** What may not be broken: a word, or one Chinese character with the punctuation that clings to it. */
const UNIT = new RegExp(
  `\\n|(?:[（「《“]*[${WIDE}]|[^\\s${WIDE}-]+-?|-)[，。、；：！？）」》”\\p{M}]*[^\\S\\n]*`,
  'gu',
);

/** In ems, for the page's display font in bold. The first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [new RegExp(`[${WIDE}\\u2190-\\u2bffMWm%@—…]`, 'u'), 1.02],
  [/[\sijl.,:;!'’|]/, 0.3],
  [/[Ifrt()•-]/, 0.45],
  [/[\p{Lu}w&]/u, 0.78],
  [/[acesyz]/, 0.55],
];

export const widthOf = (words: string): number =>
  [...words.trimEnd()].reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.64),
    0,
  );

function wrap(units: string[], ems: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const unit of units) {
    if (unit === '\n' || (line && widthOf(line + unit) > ems)) {
      lines.push(line);
      line = '';
    }
    if (unit !== '\n') line += unit;
  }
  return [...lines, line].map((it) => it.trimEnd());
}

/** No more than this could be read on any piece. */
const MOST_UNITS = 200;

/** The lines and the font size, at most `largest`, at which the words fit a box. */
export function fit(words: string, width: number, height: number, largest: number) {
  const units = (words.trim().match(UNIT) ?? []).slice(0, MOST_UNITS);
  const oneLine = Math.min(largest, height, width / widthOf(units.join('')));
  let size = Math.min(largest, width / Math.max(0, ...units.map(widthOf)));
  for (; ; size *= 0.94) {
    // A short Chinese name reads better whole than broken and a little larger.
    if (oneLine > size * 0.8 && !/\s/.test(words))
      return { lines: wrap(units, Infinity), size: oneLine };
    const lines = wrap(units, width / size);
    if ((lines.length - 1) * LINE_HEIGHT + 1 <= height / size) return { lines, size };
  }
}
