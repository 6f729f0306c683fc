import { editorPath } from '../app/address';

const SAVED = 'saved:';

export const savedId = (key: string): string => SAVED + key;

export const isSaved = (id: string): boolean => id.startsWith(SAVED);

/** The link that is given to others. */
export const savedPath = (game: string, id: string): string =>
  `b/${game}/${id.slice(SAVED.length)}`;

export const draftPath = (game: string, id: string): string => `${editorPath(game)}?draft=${id}`;
