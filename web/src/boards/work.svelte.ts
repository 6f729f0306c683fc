import { freshKey } from '../app/freshKey';
import { guest } from '../app/guest.svelte';
import { router } from '../app/router.svelte';
import { writeBoard } from '../editor/toml';
import type { GameInfo, SavedBoard } from '../generated/protocol';
import { api } from '../net/api';
import { isRefusal } from '../net/refusal';
import { isSaved } from './addresses';
import { boardsApi } from './api';
import { dropDraft, readDraft, storeDraft } from './drafts';
import { words } from './text';

/** What a map has before anything is drawn, by game. */
export const BLANKS: Record<string, object> = { isle: { streets: [], squares: [] } };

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

  constructor(readonly game: GameInfo) {}

  /** From the address's query: a `draft`, a `blank`, the board `from`, or else the default one. */
  static async open(game: string, query: Record<string, string | null>): Promise<Work> {
    const work = new Work(await api.game(game));
    const draft = query.draft ? readDraft(query.draft) : undefined;
    if (draft?.game === game)
      [work.source, work.from, work.draft] = [draft.source, draft.from, draft.id];
    else if (query.blank && BLANKS[game])
      work.source = writeBoard(game, { name: words.blankName, ...BLANKS[game] });
    else {
      work.from = query.from ?? (await api.boards(game)).boards[0]?.id ?? '';
      work.source = (await boardsApi.source(game, work.from)).source;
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
    [this.source, this.draft] = [source, this.draft ?? freshKey()];
    const { draft: id, game, from } = this;
    this.isAtRisk = !storeDraft({ id, game: game.id, name, source, from });
    if (isNew) router.amend({ draft: id });
  }

  /** Takes up what another tab has done to the same draft. */
  reread(): void {
    this.source = readDraft(this.draft ?? '')?.source ?? this.source;
  }

  async save(asCopy: boolean): Promise<SavedBoard> {
    const [source, route] = [this.source, router.route];
    const send = (replaces?: string) =>
      guest.signed((token) => boardsApi.save(token, this.game.id, { source, replaces }));
    // One that has been deleted meanwhile is saved afresh.
    const saved = await (this.isOwn && !asCopy
      ? send(this.from).catch((error) =>
          isRefusal(error, 'not_found') ? send() : Promise.reject(error),
        )
      : send());
    [this.from, this.isOwn] = [saved.id, true];
    if (this.source !== source) return saved;
    if (this.draft) dropDraft(this.draft);
    [this.draft, this.isAtRisk] = [undefined, false];
    if (router.route === route) router.amend({ from: saved.id, draft: null, blank: null });
    return saved;
  }
}
