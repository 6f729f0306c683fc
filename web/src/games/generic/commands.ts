// Sorts an ask's choices and forms, and fills the forms in.

import type { Ask, Field, Form } from '../../generated/protocol';
import { child, isFields, isScalar, same } from './json';

/** The `type` of a command or an event, and the rest of it. */
export function split(it: unknown): { type: string | null; rest: unknown } {
  if (!isFields(it) || typeof it.type !== 'string') return { type: null, rest: it };
  const { type, ...rest } = it;
  return { type, rest };
}

/** In the order in which each type first comes. */
export function byType<Item>(
  items: readonly Item[],
  commandOf: (item: Item) => unknown,
): [type: string | null, items: Item[]][] {
  const typeOf = (item: Item) => split(commandOf(item)).type;
  const types = [...new Set(items.map(typeOf))];
  return types.map((type) => [type, items.filter((it) => typeOf(it) === type)]);
}

const steps = (path: string) => (path ? path.split('.') : []);

function put(into: unknown, [step, ...further]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = put(child(into, step), further, value);
  if (Array.isArray(into)) return Object.assign([...into], { [step]: inner });
  return { ...(isScalar(into) ? {} : (into as object)), [step]: inner };
}

/** The form's command with each field set. An empty path stands for the whole command. */
export const fill = (form: Form, valueOf: (field: Field) => unknown): unknown =>
  form.fields.reduce((it, field) => put(it, steps(field.path), valueOf(field)), form.command);

/** What tells a form from others of its type: the part that no field changes. */
export const fixedPart = (form: Form): unknown => split(fill(form, () => undefined)).rest;

/** What the form's own command has in a field's place. */
export const suggestion = (form: Form, { path }: Field): unknown =>
  steps(path).reduce(child, form.command);

/** Whether `command` is the form, filled in. */
function isFilled(form: Form, command: unknown): boolean {
  const filled = { ...form, command };
  const fits = (field: Field, value: unknown) =>
    field.kind === 'integer'
      ? typeof value === 'number' && value >= field.min && value <= field.max
      : Array.isArray(value);
  const [one, other] = [filled, form].map((it) => fill(it, () => undefined));
  return form.fields.every((it) => fits(it, suggestion(filled, it))) && same(one, other);
}

/** Whether an ask's one choice is just its default for a form, and so needs no button. */
export const hasOnlyForms = ({ choices, forms, default: usual }: Ask): boolean =>
  choices.length <= 1 &&
  choices.every((it) => same(it, usual)) &&
  forms.some((form) => isFilled(form, usual));
