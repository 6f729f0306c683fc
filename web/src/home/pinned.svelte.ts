// The games that listed matches pinned, where those are not the ones on offer.

import { SvelteMap } from 'svelte/reactivity';
import type { GameInfo, Summary } from '../generated/protocol';
import { api } from '../net/api';

/** By the hash of their source. Null while one is being read. */
const editions = new SvelteMap<string, GameInfo | null>();

/** The hash of the match's game, if that is a file which has since been edited or removed. */
function outdatedSource({ board, source_sha256 }: Summary, offered: GameInfo | undefined) {
  // With a board, the source is the board's text, which names neither the game nor its options.
  return !board && source_sha256 !== offered?.source_sha256 ? source_sha256 : undefined;
}

/** The match's own game, or undefined until `readPinnedGame` has it. */
export function pinnedGame(match: Summary, games: GameInfo[]): GameInfo | undefined {
  const offered = games.find(({ id }) => id === match.game);
  const source = outdatedSource(match, offered);
  return source ? (editions.get(source) ?? undefined) : offered;
}

/** Reads each edition once, however many matches have it. After a failure it can be tried again. */
export function readPinnedGame(match: Summary, games: GameInfo[]): void {
  const source = outdatedSource(
    match,
    games.find(({ id }) => id === match.game),
  );
  if (!source || editions.has(source)) return;
  editions.set(source, null);
  api.pinnedGame(match.id).then(
    (game) => editions.set(source, game),
    () => editions.delete(source),
  );
}
