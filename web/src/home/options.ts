// Reads a game's JSON Schema into the controls that can set it.

import type { GameInfo } from '../generated/protocol';
import { translate } from '../text/game';
import { optionWords } from './shipped';

/** The part of JSON Schema that the form understands. */
interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  properties?: Record<string, Schema>;
  required?: string[];
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
}

const CONTROLS = ['integer', 'number', 'enum', 'string', 'boolean'] as const;

export interface Option extends Pick<Schema, 'minimum' | 'maximum' | 'minLength' | 'maxLength'> {
  key: string;
  control: (typeof CONTROLS)[number];
  title: string;
  description: string;
  default: unknown;
  /** It may be left empty. */
  optional: boolean;
  choices: { value: unknown; label: string }[];
}

export type Values = Record<string, unknown>;

const isNull = ({ type }: Schema) => type === 'null';

const branches = (schema: Schema) => schema.oneOf ?? schema.anyOf ?? [];

/** Looks through "this or null", and through a reference to a definition. */
function resolve(property: Schema, root: Schema): Schema {
  const real = branches(property).filter((branch) => !isNull(branch));
  const own = real.length === 1 ? { ...real[0], ...property } : property;
  const defined = root.$defs?.[own.$ref?.replace('#/$defs/', '') ?? ''];
  if (!defined) return own;
  return { ...defined, ...own, title: own.title, oneOf: branches(defined) };
}

function choicesOf(schema: Schema): Option['choices'] {
  if (schema.const !== undefined) {
    return [{ value: schema.const, label: schema.title ?? String(schema.const) }];
  }
  if (!schema.enum) return branches(schema).flatMap(choicesOf);
  return schema.enum.filter((it) => it !== null).map((value) => ({ value, label: String(value) }));
}

/** The options that have a control, like with like. The others keep their defaults. */
export function optionsOf(game: Pick<GameInfo, 'id' | 'options' | 'translations'>): Option[] {
  const own = (key: string | undefined) => (key ? translate(game, key) : undefined);
  const root = (game.options ?? {}) as Schema;
  const options = Object.entries(root.properties ?? {}).flatMap(([key, property]): Option[] => {
    const schema = resolve(property, root);
    const types = [schema.type].flat();
    const choices = choicesOf(schema).map(({ value, label }) => ({
      value,
      label: own(label) ?? own(String(value)) ?? label,
    }));
    const control = choices.length ? 'enum' : CONTROLS.find((it) => types.includes(it));
    if (!control) return [];

    const [title, description] = optionWords(game.id, key) ?? [
      own(schema.title) ?? own(key) ?? schema.title ?? key.replaceAll('_', ' '),
      own(schema.description) ?? schema.description ?? '',
    ];
    const needed = root.required?.includes(key) ?? false;
    const nullable = types.includes('null') || branches(property).some(isNull);
    const { minimum, maximum, minLength, maxLength } = schema;
    return [
      {
        ...{ key, control, title, description, choices, minimum, maximum, minLength, maxLength },
        default: schema.default ?? (needed && control === 'boolean' ? false : schema.default),
        optional: nullable || (!needed && schema.default === undefined),
      },
    ];
  });
  return CONTROLS.flatMap((control) => options.filter((it) => it.control === control));
}

export const defaultsOf = (options: Option[]): Values =>
  Object.fromEntries(options.map((it) => [it.key, it.default]));

/** The options whose value is not the one in `usual`. */
export const differing = (options: Option[], values: Values, usual: Values): Option[] =>
  options.filter(({ key }) => (values[key] ?? null) !== (usual[key] ?? null));
