// Every address is built from the root, so that the page works under any sub-path.

/** Read once: `<base>` is relative, and would be resolved again after a navigation. */
export const root = new URL(document.baseURI);

export const address = (path: string): string => new URL(path, root).href;

export const matchPath = (id: string): string => `m/${id}`;

export const TOURNAMENTS_PATH = 't';

export const tournamentPath = (id: string): string => `t/${id}`;

export const profilePath = (id: string): string => `p/${id}`;

export const leadersPath = (game?: string): string => (game ? `leaders/${game}` : 'leaders');

/** It opens on `board`, or else on the game's default one. */
export const editorPath = (game: string, board?: string): string =>
  `edit/${game}${board ? `?from=${encodeURIComponent(board)}` : ''}`;

export const BOARDS_PATH = 'boards';

export const ACCOUNT_PATH = 'account';
