// The objects of a map, as the editor selects them and as stacks name their scripts.

import type { Selection } from '../../editor/interface';

export const scriptName = (object: Selection): string =>
  `${object.kind}/${object.kind === 'square' ? String(object.place) : object.id}.lua`;

export function objectOf(script: string): Selection | undefined {
  const [, kind, id = ''] = /^(\w+)\/(.*)\.lua$/.exec(script) ?? [];
  const [column = 0, row = 0] = id.split(',').map(Number);
  if (kind === 'square') return { kind, place: [column, row] };
  return kind === 'street' || kind === 'character' ? { kind, id } : undefined;
}
