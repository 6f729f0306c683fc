// The bar chart of moves a second, as SVG.
import { PEERS, type PeerName } from '../peers.js';
import { type Figure, type Run, medianOf, peersOf, rounded } from './results.js';

const SERIES: { name: string; style: string; figure: Figure }[] = [
  { name: 'Moves only', style: 'solid', figure: (run) => run.idle?.movesPerSecond },
  { name: 'With match set-up', style: 'hollow', figure: (run) => run.churn?.movesPerSecond },
];

const STORES = {
  memory: 'in memory only',
  sqlite: 'on disk, SQLite',
  postgres: 'on disk, PostgreSQL',
};

const TITLE = 'Moves a second on one core';
const [WIDTH, MARGIN, TOP, ROW] = [640, 20, 76, 50];
const [BAR_LEFT, BAR_LONGEST, BAR_HEIGHT, BAR_STEP] = [168, 396, 14, 19];

// It has its own background, since a page's theme need not be the system's.
const STYLE = `
text { font: 13px system-ui, sans-serif; fill: var(--ink) }
svg { --page: #fff; --edge: #d1d9e0; --ink: #1f2328; --note: #59636e; --bar: #0b62b8 }
@media (prefers-color-scheme: dark) {
  svg { --page: #0d1117; --edge: #3d444d; --ink: #f0f6fc; --note: #a8b1bb; --bar: #58a6ff }
}
.page { fill: var(--page); stroke: var(--edge) }
.title { font-size: 16px; font-weight: 600 }
.name { font-weight: 600 }
.note { font-size: 12px; fill: var(--note) }
.solid, .hollow { fill: var(--bar); stroke: var(--bar) }
.hollow { fill-opacity: 0.2 }
`;

const text = (x: number, y: number, words: string, style = 'plain') =>
  `<text class="${style}" x="${x}" y="${y}">${words}</text>`;

const bar = (x: number, y: number, width: number, style: string) =>
  `<rect class="${style}" x="${x}" y="${y}" width="${width}" height="${BAR_HEIGHT}"/>`;

function rowOf(runs: Run[], peer: PeerName) {
  const bars = SERIES.flatMap((series) => {
    const value = medianOf(runs, peer, series.figure);
    return value === undefined ? [] : [{ ...series, value }];
  });
  return { title: PEERS[peer].title, store: STORES[PEERS[peer].store], bars };
}

type Row = ReturnType<typeof rowOf>;

function describe({ title, store, bars }: Row): string {
  const values = bars.map(({ name, value }) => `${rounded(value)} ${name.toLowerCase()}`);
  return `${title} (${store}): ${values.join(', ')}.`;
}

function draw({ title, store, bars }: Row, top: number, greatest: number): string[] {
  const drawn = bars.flatMap(({ value, style }, index) => {
    const y = top + index * BAR_STEP;
    const width = Math.max(1, Math.round((value / greatest) * BAR_LONGEST));
    return [bar(BAR_LEFT, y, width, style), text(BAR_LEFT + width + 6, y + 12, rounded(value))];
  });
  return [text(MARGIN, top + 12, title, 'name'), text(MARGIN, top + 29, store, 'note'), ...drawn];
}

export function barChart(runs: Run[]): string {
  const rows = peersOf(runs).map((peer) => rowOf(runs, peer));
  const greatest = Math.max(...rows.flatMap((row) => row.bars.map(({ value }) => value)));
  const height = TOP + rows.length * ROW + 4;
  const shown = SERIES.filter(({ figure }) => runs.some((run) => figure(run) !== undefined));
  const legend = shown.flatMap(({ name, style }, index) => {
    const x = BAR_LEFT + index * 120;
    return [bar(x, 45, BAR_HEIGHT, style), text(x + 20, 57, name)];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-labelledby="title" aria-describedby="figures">`,
    `<title id="title">${TITLE}</title>`,
    `<desc id="figures">${rows.map(describe).join(' ')}</desc>`,
    `<style>${STYLE}</style>`,
    `<rect class="page" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>`,
    text(MARGIN, 31, TITLE, 'title'),
    text(MARGIN, 57, 'Four in a row', 'note'),
    ...legend,
    ...rows.flatMap((row, index) => draw(row, TOP + index * ROW, greatest)),
    '</svg>\n',
  ].join('\n');
}
