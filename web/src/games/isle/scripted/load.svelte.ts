// Only a map with scripts loads `parts.ts`. Outside this folder, import nothing else from it but
// `names.ts` and `words.ts`, or every map pays for it.

import type { Board } from '../../../generated/isle';

type Parts = typeof import('./parts');

let parts = $state.raw<Parts>();

export async function loadParts(board: Board): Promise<void> {
  if (board.objects) parts = await import('./parts');
}

/** Nothing for a map without scripts. If they have not been loaded, it changes once they are. */
export function partsFor(board: Board): Parts | undefined {
  if (!board.objects) return undefined;
  if (!parts) void loadParts(board);
  return parts;
}
