import { EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { FileText } from '../../generated/studio';
import { api, messageOf } from '../api';
import { basics } from './basics';
import { breakpointsOf, lineMarks, setMarks, type Mark } from './marks';
import { changesBetween, merge, movedLine, type Settlement } from './merge';

/** What is kept of a buffer while the page is closed. */
export interface Draft {
  /** Absent if it has no unsaved change. */
  edit?: { path: string; text: string; base: FileText | null };
  breakpoints: number[];
}

const EDIT_AFTER_MS = 300;

interface Opening {
  /** As errors and stacks have it. */
  name: string;
  /** Null for a text that is not saved by itself. */
  path: string | null;
  isReadOnly: boolean;
  file: FileText | null;
  draft: Draft | undefined;
  extensions: (buffer: Buffer) => Extension;
  onchange: () => void;
}

/** One file in the editor. What is typed and what changes on the disk are merged, so neither is lost. */
export class Buffer {
  readonly name: string;
  readonly path: string | null;
  readonly view: EditorView;
  /** The version on the disk that the text was made from; null if there has been none. */
  base = $state.raw<FileText | null>(null);
  /** The file is not there now. */
  isGone = $state(false);
  /** A newer version that has changed the same lines. Nothing is saved until that is settled. */
  conflict = $state.raw<FileText | null>(null);
  text = $state('');
  /** Why it was not saved, or cannot be read. */
  problem = $state<string | null>(null);
  /** Its first mistake, as it stands. */
  verdict = $state.raw<{ line: number; message: string } | null>(null);
  hint = $state('');

  readonly isChanged = $derived(this.isGone || this.text !== this.base?.text);
  #marks: Mark[] = [];
  #turn: Promise<unknown> = Promise.resolve();
  #comingEdit: { make: (text: string) => string; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor({ name, path, isReadOnly, file, draft, extensions, onchange }: Opening) {
    [this.name, this.path] = [name, path];
    this.base = draft?.edit ? draft.edit.base : file;
    this.text = draft?.edit?.text ?? file?.text ?? '';
    this.view = new EditorView({
      doc: this.text,
      extensions: [
        basics,
        lineMarks(
          name.endsWith('.lua') && !name.endsWith('.test.lua') ? (draft?.breakpoints ?? []) : null,
        ),
        EditorState.readOnly.of(isReadOnly),
        EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged) this.text = state.doc.toString();
          if (transactions.length) onchange();
        }),
        extensions(this),
      ],
    });
    this.#takeFromDisk(file);
  }

  get draft(): Draft {
    this.#finishEdit();
    const { path, text, base } = this;
    const edit = this.isChanged && path !== null ? { edit: { path, text, base } } : {};
    return { ...edit, breakpoints: breakpointsOf(this.view.state) };
  }

  /** The lines that they have in the saved file, which is what runs. */
  breakpoints(): number[] {
    const saved = this.base?.text ?? '';
    return breakpointsOf(this.view.state).map((line) => movedLine(this.text, saved, line));
  }

  /** Where a line of the saved file is in the editor. */
  lineOf(saved: number): number {
    return this.isChanged ? movedLine(this.base?.text ?? '', this.text, saved) : saved;
  }

  mark(marks: Mark[]): void {
    const own = (this.#marks = marks.filter(({ file }) => file === this.name));
    this.view.dispatch({
      effects: setMarks.of(own.map((it) => ({ ...it, line: this.lineOf(it.line) }))),
    });
  }

  show(line: number, focus: boolean): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
    const anchor = from + text.length - text.trimStart().length;
    const effects = EditorView.scrollIntoView(anchor, focus ? { y: 'center' } : { yMargin: 80 });
    this.view.dispatch({ effects, ...(focus && { selection: { anchor } }) });
    if (focus) this.view.focus();
  }

  /** A change that was made elsewhere. Unless it `isUndoable`, Ctrl+Z passes over it. */
  replace(text: string, isUndoable = false): void {
    if (text === this.text) return;
    const annotations = Transaction.addToHistory.of(isUndoable);
    this.view.dispatch({ changes: changesBetween(this.text, text), annotations });
    this.mark(this.#marks);
  }

  /** Makes an edit after a pause, or as soon as the text is needed. It replaces one that waits. */
  editSoon(make: (text: string) => string): void {
    clearTimeout(this.#comingEdit?.timer);
    this.#comingEdit = { make, timer: setTimeout(() => this.#finishEdit(), EDIT_AFTER_MS) };
  }

  #finishEdit(): void {
    const edit = this.#comingEdit;
    this.#comingEdit = undefined;
    clearTimeout(edit?.timer);
    if (edit) this.replace(edit.make(this.text));
  }

  /** Takes in what has changed on the disk. */
  reread(): Promise<boolean> {
    return this.#inTurn(async (path) => {
      this.#takeFromDisk(await api.read(path));
      return true;
    });
  }

  /** Resolves with whether the disk now has the text. */
  save(): Promise<boolean> {
    return this.#inTurn(async (path) => {
      this.#finishEdit();
      while (this.isChanged && !this.conflict) {
        const { saved, file } = await api.write({
          path,
          text: this.text,
          base: this.isGone ? null : (this.base?.version ?? null),
        });
        if (saved) {
          [this.base, this.isGone] = [file, false];
          return true;
        }
        this.#takeFromDisk(file);
      }
      return !this.conflict;
    });
  }

  settle(settlement: Settlement): void {
    this.#finishEdit();
    const theirs = this.conflict;
    if (theirs)
      this.#rebase(theirs, merge(this.base?.text ?? '', this.text, theirs.text, settlement), true);
  }

  #takeFromDisk(file: FileText | null): void {
    this.#finishEdit();
    [this.conflict, this.isGone] = [null, !file];
    if (!file) return;
    if (!this.isChanged) this.#rebase(file, file.text);
    else if (file.version !== this.base?.version) {
      this.#rebase(file, merge(this.base?.text ?? '', this.text, file.text));
    }
  }

  /** With no `text`, the two could not be merged. */
  #rebase(file: FileText, text: string | null, isUndoable = false): void {
    this.conflict = text === null ? file : null;
    if (text === null) return;
    this.base = file;
    this.replace(text, isUndoable);
  }

  /** A read that overtook a save would take the save for somebody else's change. */
  #inTurn(work: (path: string) => Promise<boolean>): Promise<boolean> {
    const done = this.#turn.then(async () => {
      try {
        this.problem = null;
        return this.path === null || (await work(this.path));
      } catch (error) {
        this.problem = messageOf(error);
        return false;
      }
    });
    this.#turn = done;
    return done;
  }
}
