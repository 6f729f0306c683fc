import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { BoardRemark, BoardVerdict } from '../generated/protocol';
import { isPassing, pauseAfter, Refusal } from '../net/refusal';
import { explain } from '../text';
import { Notice, shownName, type Named } from './document';
import type { BoardService } from './interface';
import { writeBoard } from './toml';

/** The board after one edit. */
interface Step<Doc> {
  text: string;
  /** Undefined until the server has read the text, and null if it could not. */
  doc?: Doc | null;
}

export interface Remark extends BoardRemark {
  isMistake: boolean;
}

const MOST_STEPS = 200;
const PAUSE_MS = 200;
const RETRY_MS = 2000;

/** One board that is being edited: its text, its history, and the server's verdict on it. */
export class Session<Doc extends Named = Named> {
  /** While a new text is being read, this is still the last one's. */
  doc = $state.raw<Doc | null>();
  /** On the last text that was judged. */
  verdict = $state.raw<BoardVerdict>();
  /** Why there is no verdict. */
  trouble = $state<string>();
  /** What the last edit did besides the obvious. */
  notice = $state<string>();
  tab = $state<string>();
  /** The fields whose text the board cannot hold. They are mistakes that the server never sees. */
  readonly unfit = new SvelteSet<HTMLElement>();

  readonly remarks: Remark[] = $derived([
    ...(this.verdict?.mistakes ?? []).map((it) => ({ ...it, isMistake: true })),
    ...(this.verdict?.warnings ?? []).map((it) => ({ ...it, isMistake: false })),
  ]);

  #now = $state.raw<Step<Doc>>();
  #past = $state.raw<Step<Doc>[]>([]);
  #future = $state.raw<Step<Doc>[]>([]);
  #judged = $state.raw<string>();
  #run: string | undefined;
  #timer?: ReturnType<typeof setTimeout>;
  #isAsking = false;
  #isClosed = false;

  constructor(
    readonly game: string,
    readonly service: BoardService,
    readonly mostSeats: number,
    readonly report: (text: string, name: string) => void,
  ) {}

  get text(): string {
    return this.#now?.text ?? '';
  }

  get name(): string {
    return this.doc ? String(shownName(this.doc) ?? '') : '';
  }

  /** Whether the verdict is on the present text. */
  get isJudged(): boolean {
    return this.#judged === this.text;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The remarks on these very keys or tables. */
  at(...paths: string[]): Remark[] {
    return this.remarks.filter((it) => paths.includes(it.path));
  }

  /** The remarks on a key or table, and on all within it. */
  within(path: string): Remark[] {
    return this.remarks.filter((it) => `${it.path}.`.startsWith(`${path}.`));
  }

  /** Takes a text from outside. */
  open(text: string): void {
    if (text !== this.#now?.text) this.#add({ text }, undefined);
  }

  /** Takes a text that the user has typed. */
  type(text: string): void {
    this.#add({ text }, 'text');
    this.report(text, this.name);
  }

  /**
   * `change` is given a copy to alter, and may return a `Notice`. Edits in a row with the same `run`,
   * such as the letters of one name, are one step, and each starts from the board before the first.
   */
  edit(change: (doc: Doc) => unknown, run?: string): void {
    const base = run && run === this.#run ? this.#past.at(-1)?.doc : this.#now?.doc;
    if (!base) return;
    const doc = structuredClone(base);
    const notice = change(doc);
    const text = writeBoard(this.game, doc);
    if (text !== this.text && JSON.stringify(doc) !== JSON.stringify(this.doc)) {
      this.#add({ text, doc }, run);
      this.report(text, this.name);
    }
    this.notice = notice instanceof Notice ? notice.words : undefined;
  }

  undo(): void {
    const [step, now] = [this.#past.at(-1), this.#now];
    if (!step || !now) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, now]];
    this.#show(step, undefined);
    this.report(step.text, this.name);
  }

  redo(): void {
    const [step, now] = [this.#future.at(-1), this.#now];
    if (!step || !now) return;
    [this.#past, this.#future] = [[...this.#past, now], this.#future.slice(0, -1)];
    this.#show(step, undefined);
    this.report(step.text, this.name);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #add(step: Step<Doc>, run: string | undefined): void {
    if (this.#now && (!run || run !== this.#run))
      this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#now];
    this.#future = [];
    this.#show(step, run);
  }

  #show(step: Step<Doc>, run: string | undefined): void {
    [this.#now, this.#run, this.notice] = [step, run, undefined];
    if (step.doc !== undefined) this.doc = step.doc;
    this.#askAfter(step.doc === undefined && !run ? 0 : PAUSE_MS);
  }

  #askAfter(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.#ask(), ms);
  }

  /** One request is under way at a time, and a verdict on an older text is dropped. */
  async #ask(): Promise<void> {
    const step = this.#now;
    if (!step || this.#isAsking) return;
    this.#isAsking = true;
    try {
      const verdict = await this.service.judge(step.text, step.doc === undefined);
      if (step !== this.#now) return;
      if (step.doc === undefined) this.doc = step.doc = (verdict.document ?? null) as Doc | null;
      [this.verdict, this.#judged, this.trouble] = [verdict, step.text, undefined];
    } catch (error) {
      [this.verdict, this.#judged, this.trouble] = [undefined, undefined, explain(error)];
      if (!(error instanceof Refusal) || isPassing(error.reason))
        this.#askAfter(pauseAfter(error, RETRY_MS));
      else if (step === this.#now && step.doc === undefined) this.doc = step.doc = null;
    } finally {
      this.#isAsking = false;
      if (step !== this.#now) this.#askAfter(PAUSE_MS);
    }
  }
}

const [getSession, setSession] = createContext<Session>();

export { setSession };

/** The session of the editor around a component. `Doc` is its game's format. */
export const useSession = <Doc extends Named = Named>() => getSession() as unknown as Session<Doc>;
