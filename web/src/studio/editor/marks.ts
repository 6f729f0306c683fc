// Lines that the match points at, and breakpoints. Both keep to their lines as the text is edited.

import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Place } from '../../generated/studio';

export interface Mark extends Place {
  kind: 'error' | 'paused' | 'waiting' | 'script';
  /** It is shown after the line. */
  note: string;
}

const startOf = ({ doc }: EditorState, line: number): number =>
  doc.line(Math.max(1, Math.min(doc.lines, line))).from;

/** Of several on one line, the first is shown. */
export const setMarks = StateEffect.define<Mark[]>();

const marks = StateField.define({
  create: () => Decoration.none,
  update(shown, transaction) {
    const given = transaction.effects.find((it) => it.is(setMarks))?.value;
    if (!given) return shown.map(transaction.changes);
    const byLine = new Map(given.toReversed().map((it) => [it.line, it]));
    const ranges = [...byLine.values()].map(({ kind, note, line }) => {
      const decoration = Decoration.line({
        class: `mark-${kind}`,
        attributes: { 'data-note': note },
      });
      return decoration.range(startOf(transaction.state, line));
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

class Dot extends GutterMarker {
  override toDOM(): Node {
    return Object.assign(document.createElement('span'), { className: 'breakpoint' });
  }
}

const DOT = new Dot();

const setBreakpoints = StateEffect.define<number[]>();

const dotsAt = (state: EditorState, lines: number[]) =>
  RangeSet.of(
    [...new Set(lines)].map((line) => DOT.range(startOf(state, line))),
    true,
  );

const dots = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(shown, { effects, changes, state, startState, docChanged }) {
    const given = effects.find((it) => it.is(setBreakpoints))?.value;
    if (given || !docChanged) return given ? dotsAt(state, given) : shown;
    const moved = breakpointsOf(startState).map((line) =>
      changes.mapPos(startOf(startState, line), 1),
    );
    return dotsAt(
      state,
      moved.map((at) => state.doc.lineAt(at).number),
    );
  },
});

export function breakpointsOf(state: EditorState): number[] {
  const lines: number[] = [];
  state.field(dots, false)?.between(0, state.doc.length, (at) => {
    lines.push(state.doc.lineAt(at).number);
  });
  return lines;
}

/** A line that never runs. */
const IDLE = /^\s*(else|do|repeat|then)?\s*(--.*)?$/;

function toggle(view: EditorView, at: number): true {
  const { doc } = view.state;
  const lines = breakpointsOf(view.state);
  let line = doc.lineAt(at).number;
  while (!lines.includes(line) && line < doc.lines && IDLE.test(doc.line(line).text)) line += 1;
  const toggled = lines.includes(line) ? lines.filter((it) => it !== line) : [...lines, line];
  view.dispatch({ effects: setBreakpoints.of(toggled) });
  return true;
}

/** With no `breakpoints`, the file can have none. */
export function lineMarks(breakpoints: number[] | null): Extension {
  if (!breakpoints) return [marks, lineNumbers()];
  const domEventHandlers = {
    click: (view: EditorView, { from }: { from: number }) => toggle(view, from),
  };
  return [
    marks,
    dots.init((state) => dotsAt(state, breakpoints)),
    gutter({
      class: 'cm-breakpoints',
      markers: (view) => view.state.field(dots),
      renderEmptyElements: true,
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
  ];
}
