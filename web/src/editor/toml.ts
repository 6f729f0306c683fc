// Writes a board as the shipped files are written. A TOML library would choose its own layout, and
// put each script on one line.

type Table = Record<string, unknown>;

/** The keys that lead a table. Any others follow as they come, and a script is last. */
const ORDER = `game id at name text kind effect group street deck colour price rent
  house_cost mortgage to translations rules groups streets squares decks cards characters`.split(
  /\s+/,
);

const RANKS = new Map([...ORDER.map((key, nth) => [key, nth] as const), ['script', Infinity]]);

/** Isle's lists have one line for each table. */
const ONE_LINE: Record<string, string[]> = { isle: ['streets', 'squares'] };

/** A text of more bytes than this is written without any layout, to stay within the server's limit. */
const ROOMY_BYTES = 200 * 1024;

/** What TOML forbids in a string, and the spaces that Rondel would read as ordinary ones. */
const UNWRITABLE = /(?![\n\t])[\p{Cc}\u00a0\u3000]/gu;

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const escaped = (text: string) =>
  text.replace(UNWRITABLE, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);

function quoted(text: string): string {
  if (/^[ !#-[\]-~]*$/.test(text)) return `"${text}"`;
  const isLiteral = /["\\]/.test(text) && !/['\n]/.test(text) && escaped(text) === text;
  return isLiteral ? `'${text}'` : escaped(JSON.stringify(text));
}

function script(text: string): string {
  if (!text.includes("'''") && escaped(text) === text) return `'''\n${text}'''`;
  return `"""\n${escaped(text.replace(/\\|"(?="|$)/g, '\\$&'))}"""`;
}

const keyOf = (key: string) => (/^[\w-]+$/.test(key) ? key : quoted(key));

function entriesOf(table: Table): [string, unknown][] {
  const rank = (key: string) => RANKS.get(key) ?? ORDER.length;
  const entries = Object.entries(table).filter(([, value]) => value != null);
  return entries.sort(([one], [other]) => rank(one) - rank(other));
}

/** `gap` is a space, or nothing. */
function pair([key, value]: [string, unknown], gap: string): string {
  const isScript = key === 'script' && typeof value === 'string';
  return `${keyOf(key)}${gap}=${gap}${isScript ? script(value) : inline(value, gap)}`;
}

function inline(value: unknown, gap: string): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map((it) => inline(it, gap)).join(`,${gap}`)}]`;
  if (!isTable(value)) return String(value);
  const pairs = entriesOf(value).map((it) => pair(it, gap));
  return pairs.length ? `{${gap}${pairs.join(`,${gap}`)}${gap}}` : '{}';
}

function section(table: Table, prefix: string, oneLine: string[]): string {
  let [own, below] = ['', ''];
  for (const [key, value] of entriesOf(table)) {
    const path = prefix + keyOf(key);
    const tables = Array.isArray(value) && value.every(isTable) ? value : [];
    if (tables.length && oneLine.includes(path))
      own += `\n${path} = [\n${tables.map((it) => `  ${inline(it, ' ')},\n`).join('')}]\n`;
    else if (tables.length)
      for (const it of tables) below += `\n[[${path}]]\n${section(it, `${path}.`, oneLine)}`;
    else if (isTable(value) && key !== 'translations')
      below += `\n[${path}]\n${section(value, `${path}.`, oneLine)}`;
    else own += `${pair([key, value], ' ')}\n`;
  }
  return own + below;
}

export function writeBoard(game: string, document: object): string {
  const file = { ...document, game };
  const isSmall = (text: string) => new TextEncoder().encode(text).length <= ROOMY_BYTES;
  const roomy = isSmall(JSON.stringify(file)) && section(file, '', ONE_LINE[game] ?? []);
  if (roomy && isSmall(roomy)) return roomy;
  return entriesOf(file).reduce((text, entry) => `${text}${pair(entry, '')}\n`, '');
}
