import { guest } from '../app/guest.svelte';
import { recall, remember } from '../app/storage';
import type { ChatLine } from '../generated/protocol';
import { api } from '../net/api';
import { Attempt } from '../ui/attempt.svelte';
import { muting } from './muting.svelte';

/** How many matches' reading places are remembered. */
const PLACES = 50;

function places(): [match: string, line: number][] {
  const stored = recall('read');
  return Array.isArray(stored) ? stored.filter((it) => it?.length === 2) : [];
}

/** A match's talk. The draft lives here, so that it outlasts any one panel. */
export class Chat {
  /** Oldest first, muted ones included. */
  lines = $state.raw<readonly ChatLine[]>([]);
  draft = $state('');
  /** Hears of other people's unmuted lines as they are said. */
  onNews?: (lines: ChatLine[]) => void;

  readonly sending = new Attempt();
  readonly #match: string;
  #readUpTo = $state(0);
  #hasHistory = false;
  /** The ids of the lines that have been taken, removed ones included. */
  readonly #known: Record<number, true> = {};

  readonly shown = $derived(this.lines.filter((it) => isMine(it) || !muting.hides(it.player)));
  readonly unread = $derived(
    this.shown.filter((it) => it.id > this.#readUpTo && !isMine(it)).length,
  );

  constructor(match: string) {
    this.#match = match;
    this.#readUpTo = places().find(([id]) => id === match)?.[1] ?? 0;
  }

  /** Lines may come again, and out of order. The first batch is the history. */
  take(lines: ChatLine[], removed: number[] = []): void {
    for (const id of removed) this.#known[id] = true;
    const fresh = lines.filter(({ id }) => !this.#known[id]);
    for (const { id } of fresh) this.#known[id] = true;
    if (fresh.length || removed.length) {
      const kept = this.lines.filter(({ id }) => !removed.includes(id));
      this.lines = [...kept, ...fresh].sort((a, b) => a.id - b.id);
    }
    const news = fresh.filter((it) => !isMine(it) && !muting.hides(it.player));
    if (this.#hasHistory && news.length) this.onNews?.(news);
    this.#hasHistory = true;
  }

  markRead(): void {
    this.#readUpTo = this.lines.at(-1)?.id ?? 0;
    const others = places().filter(([id]) => id !== this.#match);
    remember('read', [[this.#match, this.#readUpTo], ...others].slice(0, PLACES));
  }

  write(draft: string): void {
    this.draft = draft;
    this.sending.problem = null;
  }

  /** The draft is cleared only once the server has it; what was typed meanwhile stays. */
  async send(): Promise<void> {
    const typed = this.draft;
    const text = typed.trim();
    if (!text) return;
    await this.sending.run(async () => {
      this.take([await guest.signed((token) => api.say(token, this.#match, { text }))]);
      if (this.draft.startsWith(typed)) this.draft = this.draft.slice(typed.length);
    });
  }
}

export const isMine = (line: ChatLine): boolean => line.player === guest.player?.id;
