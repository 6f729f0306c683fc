// Which call and which tables the cursor is in, from the text before it.

import { fieldsOf, type Api, type Call } from './annotations';

/** A bracket that is still open. */
interface Open {
  bracket: string;
  /** The name before it: the function that is called, or the key or variable that it is given to. */
  name: string;
  isCall: boolean;
  /** How many commas it has had. */
  place: number;
}

const STRINGS_AND_COMMENTS =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const BRACKETS = /(?:([A-Za-z_][\w.]*)\s*(=\s*)?)?([({[])|[)}\],]|\b(function|if|do|end)\b|\w+/g;

/** Outermost first. A block counts as a bracket, so that a function in a table is not in that table. */
function openBrackets(before: string): Open[] {
  const open: Open[] = [];
  const code = before.replace(STRINGS_AND_COMMENTS, ' ');
  for (const [token, name = '', equals, bracket, keyword] of code.matchAll(BRACKETS)) {
    const last = open.at(-1);
    const opensBlock = keyword ? keyword !== 'end' : name === 'function' || name === 'if';
    if (opensBlock) open.push({ bracket: 'block', name: '', isCall: false, place: 0 });
    if (bracket) open.push({ bracket, name, isCall: !!name && !equals, place: 0 });
    else if (token === ',' && last) last.place += 1;
    else if (keyword === 'end' || ')}]'.includes(token)) open.pop();
  }
  return open;
}

/** The innermost call of ours round the cursor, and the place of the argument that it is in. */
export function callAround(api: Api, before: string): { call: Call; place: number } | undefined {
  const open = openBrackets(before);
  const inner = open.findLast(
    (it) => it.bracket === 'block' || (it.isCall && api.calls.has(it.name)),
  );
  const call = inner && api.calls.get(inner.name);
  return call && { call, place: inner.bracket === '(' ? inner.place : 0 };
}

/** The type of the table that the cursor is directly in, if that is known. */
export function tableAround(api: Api, before: string, isTestFile: boolean): string | undefined {
  let type: string | undefined;
  let last: Open | undefined;
  for (const open of openBrackets(before)) {
    const { bracket, name, isCall, place } = open;
    const call = isCall ? api.calls.get(name) : undefined;
    if (call) type = call.parameters[bracket === '(' ? place : 0]?.type;
    else if (!last && isTestFile && name === 'return') type = 'rondel.Test[]';
    else if (name === 'game' && !isCall) type = 'rondel.Game';
    else if (!last && api.hooks.has(name)) type = api.hooks.get(name)?.type;
    else if (bracket !== '{' || (isCall && name !== 'return')) type = undefined;
    else if (name) {
      const owner = name.startsWith('game.') ? 'rondel.Game' : type;
      const key = name.replace(/^game\./, '');
      const isMap = owner?.startsWith('table<');
      type = isMap
        ? owner?.slice('table<'.length)
        : owner && fieldsOf(api, owner).find((it) => it.name === key)?.type;
    }
    last = open;
  }
  return last?.bracket === '{' && !type?.startsWith('table<') ? type : undefined;
}
