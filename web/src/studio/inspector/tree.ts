// Values as the studio sends them. For Lua, a list is an array, a key that is no name comes in
// brackets, and what JSON lacks is `{"$": WORDS}`.

const PREVIEW_CHARS = 70;

const byKey = new Intl.Collator('en', { numeric: true }).compare;

const isWords = (value: object): value is { $: string } =>
  '$' in value && Object.keys(value).length === 1;

export const isTable = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !isWords(value);

/** A list's items are keyed from `first`. A plain value has no entries. */
export function entriesOf(value: unknown, first: number): Map<string, unknown> {
  if (Array.isArray(value))
    return new Map(value.map((item, place) => [`[${place + first}]`, item]));
  return new Map(isTable(value) ? Object.entries(value).sort(([a], [b]) => byKey(a, b)) : []);
}

export const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** The value on one line, cut short at about `room` characters. */
export function preview(value: unknown, isLua: boolean, room = PREVIEW_CHARS): string {
  if (value === null || value === undefined) return isLua ? 'nil' : 'null';
  if (typeof value !== 'object') return JSON.stringify(value);
  if (isWords(value)) return value.$;
  const isList = Array.isArray(value);
  const shown: string[] = [];
  for (const [key, item] of entriesOf(value, 0)) {
    shown.push(
      room <= 0
        ? '…'
        : `${isList ? '' : `${key}${isLua ? ' =' : ':'} `}${preview(item, isLua, room - 8)}`,
    );
    if (room <= 0) break;
    room -= (shown.at(-1)?.length ?? 0) + 2;
  }
  if (isList && !isLua) return `[${shown.join(', ')}]`;
  return shown.length ? `{ ${shown.join(', ')} }` : '{}';
}

/** The keys at the top of a state whose values differ. */
export function changedKeys(state: unknown, before: unknown): string[] {
  const [now, then] = [entriesOf(state, 1), entriesOf(before, 1)];
  return [...new Set([...now.keys(), ...then.keys()])].filter(
    (key) => !isSame(now.get(key), then.get(key)),
  );
}
