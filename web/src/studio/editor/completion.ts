// Completion and help: for our API, for Lua's, and for the fields of the state in hand.

import { autocompletion, completeAnyWord } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { fieldsOf, signatureOf, wordsOf, type Api, type Call, type Member } from './annotations';
import { callAround, tableAround } from './surroundings';

/** What the sandbox has of Lua's own library, by table. */
const LUA: Record<string, string> = {
  '': 'assert error getmetatable ipairs math next pairs pcall print select setmetatable string table tonumber tostring type utf8',
  math: 'abs ceil floor fmod huge max maxinteger min mininteger modf pi random sqrt tointeger type',
  string: 'byte char find format gmatch gsub len lower match rep reverse sub upper',
  table: 'concat insert move pack remove sort unpack',
  utf8: 'char codepoint codes len offset',
};
const KEYWORDS =
  'and break do else elseif end false for function goto if in local nil not or repeat return then true until while';

export interface Knowledge {
  api: Api;
  isTestFile: boolean;
  /** That of the match in hand, as a tree. */
  state: () => unknown;
}

const plain = (words: string | undefined, type: string): Completion[] =>
  (words?.split(' ') ?? []).map((label) => ({ label, type }));

const shortened = (type: string) => type.replace(/\b(rondel|isle)\./g, '');

const ofField = ({ name, type, help }: Member): Completion => ({
  ...{ label: name, type: 'property', detail: shortened(type), boost: 2 },
  ...(help && { info: help }),
});

function helpFor(call: Call): HTMLElement {
  const line = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const box = Object.assign(document.createElement('div'), { className: 'api-help' });
  const parameters = call.parameters.map((it) =>
    line('p', `${it.name}: ${shortened(it.type)}. ${it.help}`),
  );
  box.append(line('code', signatureOf(call)), line('p', call.help), ...parameters);
  return box;
}

/** The members of `table`, or with none the globals. */
function membersOf({ api, state }: Knowledge, table: string): Completion[] {
  const prefix = table && `${table}.`;
  const calls = [...api.calls.values()].flatMap((call): Completion[] => {
    const label = call.name.slice(prefix.length);
    if (!call.name.startsWith(prefix) || label.includes('.')) return [];
    const detail = signatureOf(call).slice(call.name.length);
    return [{ label, detail, type: 'function', boost: 1, info: () => helpFor(call) }];
  });
  const [root, ...path] = table.split('.');
  const inner = (it: unknown, key: string) => (it as Record<string, unknown> | undefined)?.[key];
  const live = root === 'state' ? path.reduce(inner, state()) : undefined;
  const keys = Object.keys(typeof live === 'object' ? (live ?? {}) : {}).filter((it) =>
    /^[a-z_]/i.test(it),
  );
  return [
    ...calls,
    ...(table ? [] : [...api.hooks.values()].map(ofField)),
    ...keys.map((label) => ({ label, type: 'property', boost: 1 })),
    ...(table === 'game' ? fieldsOf(api, 'rondel.Game').map(ofField) : []),
    ...plain(Object.hasOwn(LUA, table) ? LUA[table] : undefined, 'function'),
    ...plain(table || !api.calls.has('parts.text') ? undefined : 'parts', 'function'),
    ...plain(table ? undefined : KEYWORDS, 'keyword'),
  ];
}

async function complete(
  known: Knowledge,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/\w*/) ?? { from: pos, text: '' };
  const before = state.sliceDoc(0, word.from);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const fields = fieldsOf(known.api, tableAround(known.api, before, known.isTestFile) ?? '');
  const result = (options: Completion[]) => ({ from: word.from, options, validFor: /^\w*$/ });

  const token = syntaxTree(state).resolveInner(pos, -1).name;
  if (token === 'string') {
    const key = /(\w+)\s*=\s*["']$/.exec(line)?.[1];
    const words = wordsOf(known.api, fields.find((it) => it.name === key)?.type ?? '');
    return result(words.map((label) => ({ label, type: 'enum' })));
  }
  const table = /([A-Za-z_][\w.]*)\.$/.exec(line)?.[1]?.replace(/^.*\.\./, '') ?? '';
  if (token === 'comment' || /^\d/.test(word.text) || !(word.text || table || explicit))
    return null;

  const isKey = /[{,]\s*$/.test(before.slice(-200).replace(/--.*/g, ''));
  const options = [...(isKey ? fields.map(ofField) : []), ...membersOf(known, table)];
  const isClosed = table === 'parts' || Object.hasOwn(LUA, table || '.');
  const others = isClosed ? [] : ((await completeAnyWord(context))?.options ?? []);
  const labels = new Set(options.map(({ label }) => label));
  const rest = others.filter(({ label }) => !labels.has(label) && !/^\d/.test(label));
  return result([...options, ...rest.map((it) => ({ ...it, boost: -1 }))]);
}

export const luaHelp = (known: Knowledge): Extension => [
  autocompletion({ override: [(context) => complete(known, context)], icons: false }),
  hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    if (!word || /string|comment/.test(syntaxTree(state).resolveInner(at, 1).name)) return null;
    const name = /[\w.]*$/.exec(state.sliceDoc(state.doc.lineAt(at).from, word.to))?.[0];
    const call = known.api.calls.get(name ?? '');
    return call ? { pos: word.from, end: word.to, create: () => ({ dom: helpFor(call) }) } : null;
  }),
];

/** One line of help for the call that the cursor is in. */
export function hintAt(api: Api, state: EditorState): string {
  const around = callAround(api, state.sliceDoc(0, state.selection.main.head));
  if (!around) return '';
  const parameter = around.call.parameters[around.place];
  const help = parameter?.help ? `${parameter.name}: ${parameter.help}` : around.call.help;
  return `${signatureOf(around.call)}  ${help}`;
}
