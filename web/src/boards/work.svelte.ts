import { freshKey } from '../app/freshKey';
import { guest } from '../app/guest.svelte';
import { router } from '../app/router.svelte';
import { writeBoard } from '../editor/toml';
import type { GameInfo, NewBoard, SavedBoard } from '../generated/protocol';
import { api } from '../net/api';
import { isRefusal } from '../net/refusal';
import { isSaved } from './addresses';
import { boardsApi } from './api';
import { dropDraft, readDraft, storeDraft } from './drafts';
import { words } from './text';

/** What a map has before anything is drawn, by game. */
export const BLANKS: Record<string, object> = { isle: { streets: [], squares: [] } };

/** A save that was made elsewhere after this edit began. */
export interface Rival {
  source_sha256: string;
  saved_at: number;
}

/** The hash of no text, so an edit whose beginning is not known replaces nothing unasked. */
const UNKNOWN = '0'.repeat(64);

/** The board in the editor's page. It is a draft from its first change until it is saved. */
export class Work {
  source = $state('');
  /** The board that it began as, or was last saved as. */
  from = $state<string>();
  /** Whether saving replaces that board. */
  isOwn = $state(false);
  draft = $state<string>();
  /** The browser would not store the draft. */
  isAtRisk = $state(false);

  /** The hash of the text that `from` had then. */
  #base = UNKNOWN;
  #name = '';

  constructor(readonly game: GameInfo) {}

  /** From the address's query: a `draft`, a `blank`, the board `from`, or else the default one. */
  static async open(game: string, query: Record<string, string | null>): Promise<Work> {
    const work = new Work(await api.game(game));
    const draft = query.draft ? readDraft(query.draft) : undefined;
    if (draft?.game === game) {
      [work.source, work.from, work.draft] = [draft.source, draft.from, draft.id];
      [work.#name, work.#base] = [draft.name, draft.base ?? UNKNOWN];
    } else if (query.blank && BLANKS[game])
      work.source = writeBoard(game, { name: words.blankName, ...BLANKS[game] });
    else {
      work.from = query.from ?? (await api.boards(game)).boards[0]?.id ?? '';
      const read = await boardsApi.source(game, work.from);
      [work.source, work.#base] = [read.source, read.source_sha256];
    }
    const token = guest.player?.token;
    if (token && work.from && isSaved(work.from)) {
      const mine = await guest.using(token, api.myBoards).catch(() => undefined);
      work.isOwn = !!mine?.boards.some(({ id }) => id === work.from);
    }
    return work;
  }

  change(source: string, name: string): void {
    const isNew = !this.draft;
    [this.source, this.#name, this.draft] = [source, name, this.draft ?? freshKey()];
    const { draft: id, game, from } = this;
    this.isAtRisk = !storeDraft({ id, game: game.id, name, source, from, base: this.#base });
    if (isNew) router.amend({ draft: id });
  }

  /** Takes up what another tab has done to the same draft. */
  reread(): void {
    this.source = readDraft(this.draft ?? '')?.source ?? this.source;
  }

  /** It is refused with `board_changed` if there is a rival, other than the one to save `over`. */
  async save(asCopy: boolean, over?: Rival): Promise<SavedBoard> {
    const [source, route] = [this.source, router.route];
    const send = (terms?: Omit<NewBoard, 'source'>) =>
      guest.signed((token) => boardsApi.save(token, this.game.id, { source, ...terms }));
    // One that has been deleted meanwhile is saved afresh.
    const saved = await (this.isOwn && !asCopy
      ? send({ replaces: this.from, replaces_sha256: over?.source_sha256 ?? this.#base }).catch(
          (error) => (isRefusal(error, 'not_found') ? send() : Promise.reject(error)),
        )
      : send());
    [this.from, this.#base, this.isOwn] = [saved.id, saved.source_sha256, true];
    if (this.source !== source) {
      // What was changed meanwhile stays a draft, which now builds on this save.
      this.change(this.source, this.#name);
      return saved;
    }
    if (this.draft) dropDraft(this.draft);
    [this.draft, this.isAtRisk] = [undefined, false];
    if (router.route === route) router.amend({ from: saved.id, draft: null, blank: null });
    return saved;
  }
}
