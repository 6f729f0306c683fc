// Our API, read from the annotations that editors on the disk are given too.

export interface Member {
  name: string;
  /** As the annotations write it. */
  type: string;
  help: string;
}

export interface Call {
  /** Such as `parts.text`. */
  name: string;
  parameters: Member[];
  help: string;
}

export interface Api {
  calls: Map<string, Call>;
  /** The globals that a script may define. */
  hooks: Map<string, Member>;
  /** Each class's fields, and each alias's or class's other types. */
  types: Map<string, { fields: Member[]; also: string }>;
}

/** Splits `TYPE HELP`. A type ends at a space that no bracket holds, and that follows no , or :. */
function typed(name: string, rest: string): Member {
  let [depth, end] = [0, 0];
  for (; end < rest.length; end++) {
    const char = rest.charAt(end);
    if ('({<['.includes(char)) depth += 1;
    else if (')}>]'.includes(char)) depth -= 1;
    else if (char === ' ' && !depth && !',:'.includes(rest.charAt(end - 1))) break;
  }
  return { name: name.replace(/\?$/, ''), type: rest.slice(0, end), help: rest.slice(end).trim() };
}

export function readApi(text: string): Api {
  const api: Api = { calls: new Map(), hooks: new Map(), types: new Map() };
  let type = { fields: [] as Member[], also: '' };
  let [help, parameters, hookType] = [[] as string[], [] as Member[], ''];
  for (const line of text.split('\n')) {
    const [, tag, name = '', rest = ''] = /^---@(\w+) ([^\s:]+):? ?(.*)/.exec(line) ?? [];
    const declared = /^function ([\w.]+)\(/.exec(line)?.[1];
    const hook = /^(\w+) = nil$/.exec(line)?.[1];
    if (hook) api.hooks.set(hook, { name: hook, type: hookType, help: help.join(' ') });
    else if (tag === 'type') hookType = line.slice('---@type '.length);
    else if (tag === 'class' || tag === 'alias')
      api.types.set(name, (type = { fields: [], also: rest }));
    else if (tag === 'field') type.fields.push(typed(name, rest));
    else if (tag === 'param') parameters.push(typed(name, rest));
    else if (line.startsWith('---|')) type.also += line.slice(3);
    else if (!tag && line.startsWith('---')) help.push(line.slice(3));
    else if (declared)
      api.calls.set(declared, { name: declared, parameters, help: help.join(' ') });
    if (!line.startsWith('---')) [help, parameters] = [[], []];
  }
  return api;
}

/** The type's own text, with that of each type that it is made of. Fields' types are left out. */
function spelt(api: Api, type: string, seen = new Set<string>()): string[] {
  const names = (type.match(/\w+\.\w+/g) ?? []).filter((it) => !seen.has(it) && seen.add(it));
  return [
    type,
    ...names.flatMap((name) => [name, ...spelt(api, api.types.get(name)?.also ?? '', seen)]),
  ];
}

/** The named fields that a table of this type, or an item of such a list, may have. */
export function fieldsOf(api: Api, type: string): Member[] {
  const fields = spelt(api, type).flatMap((text) => {
    const inline = [...text.matchAll(/[{,] (\w+)\??: ([^,}]+)/g)];
    const own = text.startsWith('{')
      ? inline.map(([, name = '', rest = '']) => typed(name, rest))
      : [];
    return api.types.get(text)?.fields ?? own;
  });
  const named = fields.filter(({ name }) => /^\w+$/.test(name));
  return [...new Map(named.map((it) => [it.name, it])).values()];
}

/** The strings that a value of this type may be. */
export const wordsOf = (api: Api, type: string): string[] => [
  ...new Set(
    spelt(api, type).flatMap((text) => [...text.matchAll(/"(\w+)"/g)].map(([, it = '']) => it)),
  ),
];

export const signatureOf = ({ name, parameters }: Call): string =>
  `${name}(${parameters.map((it) => it.name).join(', ')})`;
