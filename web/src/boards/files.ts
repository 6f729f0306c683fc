// Boards to and from the user's disk.

/** No board is this long, even in UTF-16. The server judges the rest. */
export const LONGEST_FILE = 1024 * 1024;

/** Undefined if it is neither UTF-8, nor UTF-16 with its mark. */
export function decode(bytes: Uint8Array): string | undefined {
  const mark = bytes.slice(0, 2).join();
  const encoding = mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Which editor to open a text in. The server has the last word. */
export const gameOf = (source: string): string | undefined =>
  /^\s*game\s*=\s*["']\s*(\w+)/im.exec(source)?.[1]?.toLowerCase();

/** The file's name makes a good id in a host's folder of boards. */
export function download(name: string, source: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['board'];
  const href = URL.createObjectURL(new Blob([source], { type: 'application/toml' }));
  const file = `${[...words.join('-')].slice(0, 40).join('')}.toml`;
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
