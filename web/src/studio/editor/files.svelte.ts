import { EditorView } from '@codemirror/view';
import { tick } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { recall, remember } from '../../app/storage';
import type { DraftVerdict, ListedFile, Place } from '../../generated/studio';
import { api, messageOf, type GameApi } from '../api';
import { readApi, type Api } from './annotations';
import { luaLanguage } from './basics';
import { Buffer, type Draft } from './buffer.svelte';
import { hintAt, luaHelp } from './completion';
import { linting } from './linting';
import type { Mark } from './marks';

const KEEP_AFTER_MS = 500;

interface Setting {
  api: GameApi;
  /** With the game's id, it names the place where drafts are kept. */
  folder: string;
  game: string;
  /** The game that the one file is a board of. Its scripts are edited apart, and saved within it. */
  boardOf: string | null;
  /** That of the match in hand, for completion. */
  state: () => unknown;
}

/** A game's files. Each gets a buffer when it is first wanted, or at once if it has a draft. */
export class Files {
  readonly buffers = new SvelteMap<string, Buffer>();
  current = $state<string | null>(null);
  /** Why the file that is wanted cannot be opened. */
  problem = $state<string | null>(null);
  /** The last line that was brought into view. */
  revealed = $state.raw<Place | null>(null);
  #listed = $state.raw<ListedFile[]>([]);
  /** Those of a game that is not in the folder, or a board's scripts as they run. */
  #sources = $state.raw<Record<string, string>>({});

  /** The file that returns the game comes first. One that is gone stays while it has a buffer. */
  readonly names = $derived.by(() => {
    const all = [
      ...this.#listed.map(({ name }) => name),
      ...Object.keys(this.#sources),
      ...this.buffers.keys(),
    ];
    const main = all.includes('game.lua') ? 'game.lua' : `${this.#setting.game}.lua`;
    const isMain = (name: string) => Number(name === main);
    return all
      .filter((it, place) => all.indexOf(it) === place)
      .sort((a, b) => isMain(b) - isMain(a));
  });

  readonly #setting: Setting;
  readonly #key: string;
  readonly #drafts: Record<string, Draft>;
  #annotations: Promise<Api> | undefined;
  #marks: Mark[] = [];
  #keeping: ReturnType<typeof setTimeout> | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#key = `studio.drafts.${setting.folder}/${setting.game}`;
    this.#drafts = { ...(recall(this.#key) as Record<string, Draft> | null) };
  }

  get buffer(): Buffer | undefined {
    return this.buffers.get(this.current ?? '');
  }

  get hasChanges(): boolean {
    return [...this.buffers.values()].some((it) => it.isChanged);
  }

  /** Takes the folder's latest listing, and the files of a game that is not in it. */
  async follow(listed: ListedFile[], sources: Record<string, string>): Promise<void> {
    const before = this.#listed;
    [this.#listed, this.#sources] = [listed, sources];
    const stampOf = (files: ListedFile[], name: string) =>
      files.find((it) => it.name === name)?.stamp;
    const updates = [...this.buffers.values()].map(async (buffer) => {
      const { name, path, text, isChanged } = buffer;
      if (path === null && this.#setting.boardOf) {
        buffer.base = { text: sources[name] ?? '', version: '' };
        return;
      }
      const isGone = path === null ? sources[name] !== text : !stampOf(listed, name) && !isChanged;
      if (isGone) this.#drop(buffer);
      else if (stampOf(listed, name) !== stampOf(before, name)) await buffer.reread();
    });
    await Promise.all(updates);
    const drafted = Object.entries(this.#drafts).flatMap(([name, { edit }]) =>
      edit || this.names.includes(name) ? [name] : [],
    );
    await Promise.all(drafted.map((name) => this.load(name)));
    const shown = this.names.find((it) => it === this.current) ?? this.names[0];
    if (shown) await this.open(shown);
  }

  async open(name: string): Promise<Buffer | undefined> {
    if (name !== this.current) this.problem = null;
    this.current = name;
    return this.load(name);
  }

  /** Gives a file its buffer, and does not turn to it. */
  async load(name: string): Promise<Buffer | undefined> {
    if (this.buffers.has(name)) return this.buffers.get(name);
    const listed = this.#listed.find((it) => it.name === name);
    const path = listed?.path ?? this.#drafts[name]?.edit?.path ?? null;
    const kind = this.#setting.boardOf ? 'maps' : 'games';
    try {
      const known = await (this.#annotations ??= api.annotations(kind).then(readApi));
      const file =
        path === null ? { text: this.#sources[name] ?? '', version: '' } : await api.read(path);
      if (!this.buffers.has(name)) this.#add({ name, path, file }, known);
    } catch (error) {
      [this.problem, this.#annotations] = [messageOf(error), undefined];
    }
    return this.buffers.get(name);
  }

  async reveal({ file, line }: Place, { focus = true } = {}): Promise<void> {
    const buffer = this.names.includes(file) ? await this.open(file) : undefined;
    this.revealed = { file, line };
    await tick();
    buffer?.show(buffer.lineOf(line), focus);
  }

  mark(marks: Mark[]): void {
    this.#marks = marks;
    this.buffers.forEach((buffer) => buffer.mark(marks));
  }

  breakpoints(): Place[] {
    return [...this.buffers].flatMap(([file, it]) =>
      it.breakpoints().map((line) => ({ file, line })),
    );
  }

  /** If one cannot be saved, the editor turns to it. */
  async saveAll(): Promise<boolean> {
    const buffers = [...this.buffers.values()];
    const saved = await Promise.all(buffers.map((buffer) => buffer.save()));
    const unsaved = buffers[saved.indexOf(false)];
    if (unsaved) this.current = unsaved.name;
    this.keepDrafts();
    return !unsaved;
  }

  /** Writes the unsaved changes and the breakpoints down, so that they outlive the page. */
  keepDrafts(): void {
    this.buffers.forEach((buffer, name) => (this.#drafts[name] = buffer.draft));
    const kept = Object.entries(this.#drafts).filter(([, it]) => it.edit || it.breakpoints.length);
    remember(this.#key, Object.fromEntries(kept));
  }

  /** Gives up the text of a file that is gone from the disk. */
  async discard(buffer: Buffer): Promise<void> {
    this.#drop(buffer);
    this.keepDrafts();
    await this.follow(this.#listed, this.#sources);
  }

  close(): void {
    clearTimeout(this.#keeping);
    this.keepDrafts();
    this.buffers.forEach(({ view }) => view.destroy());
  }

  #drop(buffer: Buffer): void {
    this.#drafts[buffer.name] = { breakpoints: buffer.draft.breakpoints };
    this.buffers.delete(buffer.name);
    buffer.view.destroy();
  }

  async #check(name: string, path: string | null, text: string): Promise<DraftVerdict> {
    const { boardOf } = this.#setting;
    if (path === null) return api.checkScript({ path: name, text });
    if (!boardOf) return this.#setting.api.checkDraft({ path, text });
    const mistakes = (await api.judgeBoard(boardOf, text)).mistakes.map(({ line, message }) => ({
      ...{ message, traceback: [] },
      place: { file: name, line },
    }));
    return { mistake: mistakes[0] ?? null, unknown_names: [] };
  }

  #add(
    file: Pick<ConstructorParameters<typeof Buffer>[0], 'name' | 'path' | 'file'>,
    known: Api,
  ): void {
    const { name, path } = file;
    const { boardOf, state } = this.#setting;
    const isReadOnly = path === null && !boardOf;
    const forLua = (buffer: Buffer) => [
      luaLanguage,
      luaHelp({ api: known, state, isTestFile: name.endsWith('.test.lua') }),
      EditorView.updateListener.of((it) => {
        if (it.selectionSet || it.docChanged) buffer.hint = hintAt(known, it.state);
      }),
    ];
    const extensions = (buffer: Buffer) => [
      name.endsWith('.lua') ? forLua(buffer) : [],
      isReadOnly
        ? []
        : linting(
            name,
            (text) => this.#check(name, path, text),
            (it) => (buffer.verdict = it),
          ),
    ];
    const onchange = () => {
      clearTimeout(this.#keeping);
      this.#keeping = setTimeout(() => this.keepDrafts(), KEEP_AFTER_MS);
    };
    const draft = Object.hasOwn(this.#drafts, name) ? this.#drafts[name] : undefined;
    const buffer = new Buffer({ ...file, isReadOnly, draft, extensions, onchange });
    buffer.mark(this.#marks);
    this.buffers.set(name, buffer);
  }
}
