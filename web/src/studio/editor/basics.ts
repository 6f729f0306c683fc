// What every file's editor has: its keys, its colours, and for Lua its indenting.

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import * as language from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Prec, RangeSetBuilder, type Extension } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = language.HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.string, color: 'var(--string)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
  { tag: tags.standard(tags.variableName), color: 'var(--accent)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--card)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.8125rem/1.5 var(--mono)' },
  '.cm-line': { paddingLeft: 'calc(var(--hang) + 2px)', textIndent: 'calc(-1 * var(--hang))' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground': {
    background: '#4a9fb04d',
  },
  '.cm-selectionMatch': { background: 'var(--waiting)' },
  '&.cm-editor .cm-gutters': { border: 'none', background: 'var(--card)', color: 'var(--soft)' },
  '&.cm-editor .cm-tooltip, &.cm-editor .cm-panels': {
    border: '1px solid var(--line)',
    background: 'var(--well)',
    color: 'var(--ink)',
  },
  '&.cm-editor .cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--card)',
  },
  '&.cm-editor .cm-textfield': { width: 'auto', height: 'auto', background: 'var(--card)' },
  '&.cm-editor .cm-button': { background: 'var(--card)' },
  '.api-help': { display: 'grid', gap: '0.25rem', maxWidth: '28rem', padding: '0.3rem 0.5rem' },
  '.cm-breakpoints': { width: '1rem' },
  '.cm-gutterElement': { cursor: 'pointer' },
  '.breakpoint, .cm-breakpoints .cm-gutterElement:empty:hover::before': {
    content: '""',
    display: 'block',
    width: '0.65rem',
    height: '0.65rem',
    margin: '0.3rem 0 0 0.3rem',
    borderRadius: '50%',
    background: 'var(--danger)',
  },
  '.cm-breakpoints .cm-gutterElement:empty:hover': { opacity: 0.35 },
  '.mark-waiting': { background: 'var(--waiting)' },
  '.mark-paused': { background: '#f0bd4f59' },
  '.mark-error': { background: 'var(--wrong)' },
  '.cm-line[data-note]::after': {
    content: '"◂ " attr(data-note)',
    display: 'inline-block',
    marginLeft: '1rem',
    textIndent: 0,
    color: 'var(--soft)',
    font: '0.75rem system-ui, sans-serif',
  },
  '.cm-line.mark-error[data-note]::after': { color: 'var(--danger)' },
});

const HANG = 4;

/** The rest of a line that wraps stays to the right of its indent, so that the code keeps its shape. */
const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const style = `--hang: ${text.length - text.replace(/^ +/, '').length + HANG}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
});

export const basics: Extension = [
  theme,
  history(),
  drawSelection(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  search({ top: true }),
  EditorView.lineWrapping,
  hangingIndent,
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
];

const ENDS = /^\s*(?:(?:end|else|elseif|until)\b|[)}])/;
const BEGINS = /(?:\b(?:do|then|else|repeat)|[{(]|\bfunction\b[\w.:\s]*\([^()]*\))\s*(?:--.*)?$/;

/** From the line above alone. The mode's own counts each bracket, and so indents `f({` twice. */
const indenting = language.indentService.of((context, at) => {
  const here = context.lineAt(at, 1);
  let above = context.lineAt(at, -1);
  while ((above.from === here.from || !above.text.trim()) && above.from > 0) {
    above = context.lineAt(above.from - 1, -1);
  }
  if (above.from === here.from) return 0;
  const levels = Number(BEGINS.test(above.text)) - Number(ENDS.test(here.text));
  return Math.max(
    0,
    context.countColumn(/^\s*/.exec(above.text)?.[0] ?? '') + levels * context.unit,
  );
});

export const luaLanguage: Extension = [
  language.StreamLanguage.define({
    ...lua,
    languageData: { ...lua.languageData, indentOnInput: /^\s*(?:end.?|else|until|[)}])$/ },
  }),
  indenting,
  language.syntaxHighlighting(colours),
  language.bracketMatching(),
  language.indentOnInput(),
  closeBrackets(),
  Prec.high(
    keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap]),
  ),
];
